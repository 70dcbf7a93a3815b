import { asActingGM } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { notify } from "../../host/refusal";
import { withRequestLock } from "../../host/relay";
import { everyActor, everyToken } from "../../host/world";
import { finishMoves } from "../items/move";
import { FLOOR_ACTOR_ID } from "../items/place";
import { startPackLamps } from "./placed";

/** Every thing on every floor is stored as a change to this one actor. */
function keepFloorActor(actor: Actor.Implementation): boolean {
  const isNeeded = actor.id === FLOOR_ACTOR_ID && everyToken().some(({ actorId }) => actorId === actor.id);
  if (isNeeded) notify("warn", t("LAMPBEARER.Items.floorInUse", { name: actor.name }));
  return !isNeeded;
}

export function register(): void {
  Hooks.on("createToken", (token) => void startPackLamps([token]));
  Hooks.on("createScene", (scene) => void startPackLamps(scene.tokens.contents));
  Hooks.on(
    "createActor",
    (actor) => void startPackLamps(everyToken().filter((each) => each.actorId === actor.id)),
  );
  Hooks.on("preDeleteActor", keepFloorActor);
  Hooks.once("ready", () => {
    void startPackLamps(everyToken());
    void asActingGM(() => withRequestLock(() => finishMoves(everyActor())));
  });
}
