import * as v from "valibot";
import { pickUp, itemsToPickUp } from "../../actions/items/floor";
import { isCreature } from "../../data/kinds";
import { t } from "../../host/i18n";
import { catchRefusal } from "../../host/refusal";
import { addHudButton, attachHudPanel, positionHudPanel, refreshHud } from "../hud";
import { dropOnMap } from "./canvas-drop";

const DroppedItem = v.object({ type: v.literal("Item"), uuid: v.string(), x: v.number(), y: v.number() });

const HUD_CHANGES = [
  "createItem",
  "updateItem",
  "deleteItem",
  "updateActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "updateWorldTime",
] as const;

export function register(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    if (hud.object) attachHudPanel(hud.object.document, element);
  });
  for (const change of HUD_CHANGES) Hooks.on(change, () => void refreshHud());
  Hooks.on("canvasPan", () => requestAnimationFrame(positionHudPanel));

  addHudButton((token) =>
    (isCreature(token.actor) ? itemsToPickUp(token) : []).map((item) => ({
      id: item.uuid,
      label: t("LAMPBEARER.Items.pickUp", { item: item.name }),
      icon: "fa-solid fa-hand",
      run: () => pickUp(token, item),
    })),
  );

  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const dropped: unknown = data;
    if (scene && v.is(DroppedItem, dropped)) void catchRefusal(() => dropOnMap(scene, dropped.uuid, dropped));
  });
}
