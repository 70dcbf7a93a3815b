import { t } from "../host/i18n";
import { catchRefusal, refuse } from "../host/refusal";
import { lampControls } from "../lamps/controls";
import { isLamp } from "../model/document-types";
import type { SheetDocument } from "./form/fields";
import { itemAt } from "./form/submit";
import { addArrayEntry, removeArrayEntry, updateField } from "./form/update";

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
  addEntry: ({ document, data }) =>
    addArrayEntry(document, data.list ?? "", { name: t("LAMPBEARER.Sheets.unnamed") }),
  removeEntry: ({ document, data }) => removeArrayEntry(document, data.list ?? "", Number(data.index)),
  // By the second click of a double click, another control sits under the pointer.
  lamp: ({ item, data, event }) =>
    event.detail <= 1 &&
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
    function (event, target) {
      const { document } = this;
      const item = document instanceof Item ? document : itemAt(document, target);
      return catchRefusal(() => handle({ document, item, data: target.dataset, event }));
    },
  ]);
  return Object.fromEntries(actions);
}
