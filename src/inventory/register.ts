import * as v from "valibot";
import { asActingGM } from "../host/acting-gm";
import { addHudButtons, type ActionButton } from "../host/hud-buttons";
import { t } from "../host/i18n";
import { withRequestLock } from "../host/locks";
import { catchRefusal } from "../host/refusal";
import { everyActor } from "../host/world";
import { isCreature } from "../model/document-types";
import { dropOnMap } from "./canvas-drop";
import { keepFloorActor } from "./floor";
import { finishMoves } from "./move";
import { bodiesToSearch, searchBody } from "./search-body";
import { itemsToPickUp, pickUp } from "./set-down";

const DroppedItem = v.object({ type: v.literal("Item"), uuid: v.string(), x: v.number(), y: v.number() });

function pickUpButtons(token: TokenDocument.Implementation): ActionButton[] {
  return (isCreature(token.actor) ? itemsToPickUp(token) : []).map((item) => ({
    id: item.uuid,
    label: t("LAMPBEARER.Inventory.pickUp", { item: item.name }),
    icon: "fa-solid fa-hand",
    run: () => pickUp(token, item),
  }));
}

function searchButtons(token: TokenDocument.Implementation): ActionButton[] {
  return bodiesToSearch(token).map((body) => ({
    id: body.uuid,
    label: t("LAMPBEARER.Inventory.Search.search", { name: body.name }),
    icon: "fa-solid fa-magnifying-glass",
    run: () => searchBody(token, body),
  }));
}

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
