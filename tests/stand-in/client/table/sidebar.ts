import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { Panel } from "./panel";

const TABS = [
  ["chat", "Chat", "comments"],
  ["combat", "Combat", "hand-fist"],
  ["scenes", "Scenes", "map"],
  ["actors", "Actors", "user"],
  ["items", "Items", "suitcase"],
  ["journal", "Journal", "book-open"],
  ["tables", "Tables", "table-list"],
  ["compendium", "Compendiums", "book-atlas"],
  ["settings", "Settings", "gears"],
];

export class Sidebar extends HandlebarsApplicationMixin(Panel) {
  static DEFAULT_OPTIONS = { id: "sidebar", tag: "aside" };
  static PARTS = { tabs: { template: "templates/sidebar/sidebar.hbs", root: true } };
  static TABS = {
    primary: { initial: "chat", tabs: TABS.map(([id, label, icon]) => ({ id, label, icon })) },
  };

  expand() {}
}
