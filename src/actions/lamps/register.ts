import { isLamp, isThing, itemsOfType, type Lamp, type Thing } from "../../data/kinds";
import { asActingGM } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { notify, refuse } from "../../host/refusal";
import { betweenRequests } from "../../host/relay";
import { everyActor, everyToken } from "../../host/world";
import { pickUp, setDown } from "../items/floor";
import { finishMoves } from "../items/move";
import { FLOOR_ACTOR_ID } from "../items/place";
import { light, snuff } from "./light";
import { stampShippedLamps } from "./placed";

function asLamp(item: unknown): Lamp {
  return isLamp(item) ? item : refuse("LAMPBEARER.Lamps.notALamp");
}

function asThing(item: unknown): Thing {
  return isThing(item) ? item : refuse("LAMPBEARER.Items.notAThing");
}

export const api = {
  lampsOf: (token: TokenDocument.Implementation): { item: Lamp; burning: boolean; secondsLeft: number }[] =>
    itemsOfType(token.actor, "lamp").map((item) => ({
      item,
      burning: item.system.isBurning(),
      secondsLeft: item.system.secondsLeft(),
    })),
  light: async (item: unknown): Promise<Lamp | null> => light(asLamp(item)),
  snuff: async (item: unknown): Promise<void> => snuff(asLamp(item)),
  setDown: async (item: unknown): Promise<TokenDocument.Implementation> => setDown(asThing(item)),
  pickUp: async (token: TokenDocument.Implementation, item: unknown): Promise<Thing> =>
    pickUp(token, asThing(item)),
};

/** Every thing on every floor is stored as a change to this one actor. */
function keepFloorActor(actor: Actor.Implementation): boolean {
  const isNeeded = actor.id === FLOOR_ACTOR_ID && everyToken().some(({ actorId }) => actorId === actor.id);
  if (isNeeded) notify("warn", t("LAMPBEARER.Items.floorInUse", { name: actor.name }));
  return !isNeeded;
}

export function register(): void {
  Hooks.on("createToken", (token) => void stampShippedLamps([token]));
  Hooks.on("createScene", (scene) => void stampShippedLamps(scene.tokens.contents));
  Hooks.on(
    "createActor",
    (actor) => void stampShippedLamps(everyToken().filter((each) => each.actorId === actor.id)),
  );
  Hooks.on("preDeleteActor", keepFloorActor);
  Hooks.once("ready", () => {
    void stampShippedLamps(everyToken());
    void asActingGM(() => betweenRequests(() => finishMoves(everyActor())));
  });
}
