import * as v from "valibot";
import { asActingGM } from "../host/acting-gm";
import { addHudButtons } from "../host/hud-buttons";
import { withRequestLock } from "../host/locks";
import { catchRefusal } from "../host/refusal";
import { everyActor } from "../host/world";
import { dropOnMap } from "./canvas-drop";
import { keepFloorActor } from "./floor";
import { pickUpButtons, searchButtons } from "./hud-buttons";
import { finishMoves } from "./move";

const DroppedItem = v.object({ type: v.literal("Item"), uuid: v.string(), x: v.number(), y: v.number() });

export function registerInventory(): void {
  addHudButtons(10, pickUpButtons);
  addHudButtons(40, searchButtons);
  Hooks.on("preDeleteActor", keepFloorActor);
  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const dropped: unknown = data;
    if (scene && v.is(DroppedItem, dropped)) void catchRefusal(() => dropOnMap(scene, dropped.uuid, dropped));
  });
  Hooks.once("ready", () => void asActingGM(() => withRequestLock(() => finishMoves(everyActor()))));
}
