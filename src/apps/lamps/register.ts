import * as v from "valibot";
import { pickUp, thingsToPickUp } from "../../actions/items/floor";
import { isCreature } from "../../data/kinds";
import { t } from "../../host/i18n";
import { attempt } from "../../host/refusal";
import { addHudButton, attachHudPanel, keepHudLegible, refreshHud } from "../hud";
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
  Hooks.on("canvasPan", () => requestAnimationFrame(keepHudLegible));

  addHudButton((token) =>
    (isCreature(token.actor) ? thingsToPickUp(token) : []).map((thing) => ({
      id: thing.uuid,
      label: t("LAMPBEARER.Items.pickUp", { item: thing.name }),
      icon: "fa-solid fa-hand",
      run: () => pickUp(token, thing),
    })),
  );

  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const dropped: unknown = data;
    if (scene && v.is(DroppedItem, dropped)) void attempt(() => dropOnMap(scene, dropped.uuid, dropped));
  });
}
