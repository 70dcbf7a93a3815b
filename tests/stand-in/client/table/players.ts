import { SEATS } from "../../shared/users";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { generation } from "../core/generation";
import { Panel } from "./panel";

/** Who is online, each name a link that opens their seat. */
export class Players extends HandlebarsApplicationMixin(Panel) {
  static DEFAULT_OPTIONS = { id: "players", tag: "aside" };
  static PARTS = { list: { template: "templates/players.hbs", root: true } };

  async _prepareContext() {
    const seatOf = (user) => Object.keys(SEATS).find((seat) => SEATS[seat]._id === user.id);
    return { generation, users: game.users.map((user) => ({ user, seat: seatOf(user) })) };
  }
}
