import * as v from "valibot";
import { onActingGMArrived } from "../host/acting-gm";
import { addHudButtons } from "../host/hud-buttons";
import { planAsActingGM } from "../host/plan/runner";
import { catchRefusal } from "../host/refusal";
import { everyToken } from "../host/world";
import { dropOnMap } from "./canvas-drop";
import { noticePutAway } from "./carry";
import { allowFloorActorDeletion, revealWithBearers } from "./floor";
import { pickUpButtons, searchButtons } from "./hud-buttons";
import { finishStoredMoves } from "./move";

const DroppedItem = v.object({ type: v.literal("Item"), uuid: v.string(), x: v.number(), y: v.number() });

export function registerInventory(): void {
  addHudButtons(10, pickUpButtons);
  addHudButtons(40, searchButtons);
  Hooks.on("preDeleteActor", allowFloorActorDeletion);
  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const dropped: unknown = data;
    if (scene && v.is(DroppedItem, dropped)) void catchRefusal(() => dropOnMap(scene, dropped.uuid, dropped));
  });
  Hooks.on("updateItem", noticePutAway);
  Hooks.on("updateToken", ({ parent }, { hidden }) => {
    if (hidden === false)
      void planAsActingGM((plan) => revealWithBearers(plan, parent?.tokens.contents ?? []));
  });
  onActingGMArrived(() => planAsActingGM((plan) => revealWithBearers(plan, everyToken())));
  onActingGMArrived(() => planAsActingGM(finishStoredMoves));
}
