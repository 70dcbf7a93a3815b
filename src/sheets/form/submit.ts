import { catchRefusal, refuse } from "../../host/refusal";
import { isElement, resetControl } from "../../host/typing";
import { setFuel, setTended } from "../../lamps/fuel";
import { isLamp } from "../../model/document-types";
import { LARGEST } from "../../model/schemas/fields";
import { storeChoice } from "./choices";
import type { SheetDocument } from "./fields";
import { storeProse, type Editor } from "./prose";
import { readInput, readNumber } from "./read-input";
import { changeField, changeValue } from "./update";

type Control = HTMLInputElement | HTMLSelectElement | Editor;

interface Sheet {
  document: SheetDocument;
  element: HTMLElement;
  render: () => Promise<unknown>;
}

const FUEL_LIMITS = { min: 0, max: LARGEST, integer: true, runsOut: true };

function isControl(target: EventTarget | null): target is Control {
  return (target as Element | null)?.matches(":is(input, select, prose-mirror)[name]") === true;
}

/** The item whose row holds this element, if any. */
export function itemAt(document: SheetDocument, element: HTMLElement): Item.Implementation | undefined {
  const id = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  if (!id || !(document instanceof Actor)) return undefined;
  return document.items.get(id) ?? refuse("LAMPBEARER.Sheets.Refusal.rowGone");
}

/** Some fields have rules behind them, and go through their own action. */
function store(document: SheetDocument, control: Control): Promise<unknown> {
  if (isElement(control, "select")) return storeChoice(document, control);
  if (!isElement(control, "input")) return storeProse(document, control);
  const { name } = control;
  if (name === "fuel" && isLamp(document)) {
    const read = (): number => Math.round(document.system.secondsLeft());
    return changeValue(
      document,
      { read, write: (seconds) => setFuel(document, Number(seconds)) },
      readNumber(control, FUEL_LIMITS),
    );
  }
  if (name === "system.tended" && isLamp(document)) return setTended(document, control.checked);
  return changeField(document, name, readInput(document, control));
}

async function storeChange(this: Sheet, { target }: Event): Promise<void> {
  if (!isControl(target)) return;
  // What is typed next takes the place of "+5", and is not added to it a second time.
  if (isElement(target, "input") && target.matches(".lb-number:focus")) target.select();
  await catchRefusal(() => store(itemAt(this.document, target) ?? this.document, target));
  await this.render();
  // Show what is stored: the old value after a refusal, "5" after "05".
  resetControl(target);
}

/** A sheet's `form` option. It stores the one field that changed, and so never writes back values gone stale. */
export const SUBMIT_CHANGED_FIELD = { submitOnChange: true, handler: storeChange };

/** An open editor is not redrawn, and reports no change if it is shut with none. */
export function redrawAfterEditing(sheet: Sheet): void {
  sheet.element.addEventListener("save", () => void sheet.render(), { capture: true });
}

/** For a sheet that is closing: stores what is still being typed. */
export function storeUnfinished({ document, element }: Sheet): void {
  element.querySelector<HTMLElement>("input:focus")?.blur();
  for (const editor of element.querySelectorAll<Editor>("prose-mirror.active"))
    void catchRefusal(() => storeProse(document, editor));
}
