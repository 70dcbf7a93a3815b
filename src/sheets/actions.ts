import { t } from "../host/i18n";
import { catchRefusal, refuse } from "../host/refusal";
import { lampControls } from "../lamps/controls";
import { isLamp } from "../model/document-types";
import type { SheetDocument } from "./form/fields";
import { itemAt } from "./form/submit";
import { addRow, removeRow, updateField } from "./form/update";

export interface ActionEvent {
  document: SheetDocument;
  /** The item whose row was clicked, or the one whose sheet this is. */
  item: Item.Implementation | undefined;
  data: DOMStringMap;
  event: PointerEvent;
}

export type SheetActions = Record<string, (click: ActionEvent) => unknown>;

/** What `data-action` does on every sheet. */
export const COMMON_ACTIONS: SheetActions = {
  pickImage: ({ document }) => {
    if (!game.user.can("FILES_BROWSE")) refuse("LAMPBEARER.Sheets.Refusal.noFileBrowser");
    return new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: document.img ?? "",
      callback: (path) => void catchRefusal(() => updateField(document, "img", path)),
    }).browse();
  },
  addRow: ({ document, data }) => addRow(document, data.list ?? "", { name: t("LAMPBEARER.Sheets.unnamed") }),
  removeRow: ({ document, data }) => removeRow(document, data.list ?? "", data.row),
  lamp: ({ item, data }) =>
    isLamp(item) &&
    lampControls(item)
      .find(({ id }) => id === data.control)
      ?.run(),
};

type Action = (this: { document: SheetDocument }, event: PointerEvent, target: HTMLElement) => Promise<void>;

/** Turns clicks into an application's `actions`, each of which reports its refusals. */
export function applicationActions(clicks: SheetActions): Record<string, Action> {
  const actions = Object.entries(clicks).map(([name, handle]): [string, Action] => [
    name,
    async function (event, target) {
      // By the second click of a double click, another row or control may sit under the pointer.
      if (event.detail > 1) return;
      const { document } = this;
      await catchRefusal(() => {
        const item = document instanceof Item ? document : itemAt(document, target);
        return handle({ document, item, data: target.dataset, event });
      });
    },
  ]);
  return Object.fromEntries(actions);
}
