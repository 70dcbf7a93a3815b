import { resetControl } from "../../host/morph";
import { catchRefusal } from "../../host/refusal";
import { fromWorldUuid } from "../../host/world";
import { setCarried } from "../../inventory/carry";
import { setFuel, setTended } from "../../lamps/fuel";
import { keepWith } from "../../lamps/keep-with";
import { isCreature, isLamp, isPhysicalItem } from "../../model/document-types";
import { CARRY_MODES } from "../../rules/model/item";
import type { SheetDocument } from "./fields";
import { readInput, readNumber } from "./read-input";
import { updateField } from "./update";

type Control = HTMLElement & { name: string; value: string };

function isControl(target: EventTarget | null): target is Control {
  return target instanceof HTMLElement && target.matches(":is(input, select, prose-mirror)[name]");
}

/** The item whose row holds this element, if any. */
export function itemAt(document: SheetDocument, element: HTMLElement): Item.Implementation | undefined {
  const id = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return id && document instanceof Actor ? document.items.get(id) : undefined;
}

/** Some fields have rules behind them, and go through their own action. */
function store(document: SheetDocument, control: Control): Promise<unknown> {
  const { name } = control;
  if (name === "with" && isCreature(document)) {
    const holder = fromWorldUuid(control.value);
    return keepWith(document, isCreature(holder) ? holder : null);
  }
  if (name === "system.carried" && isPhysicalItem(document) && document.actor) {
    return setCarried(document, CARRY_MODES.find((mode) => mode === control.value) ?? "packed");
  }
  if (!(control instanceof HTMLInputElement)) return updateField(document, name, control.value);
  if (name === "fuel" && isLamp(document)) return setFuel(document, readNumber(control, { min: 0 }));
  if (name === "system.tended" && isLamp(document)) return setTended(document, control.checked);
  return updateField(document, name, readInput(document, control));
}

async function storeChange(
  this: { document: SheetDocument; render: () => Promise<unknown> },
  { target }: Event,
): Promise<void> {
  if (!isControl(target)) return;
  const entered = target.value;
  await catchRefusal(() => store(itemAt(this.document, target) ?? this.document, target));
  await this.render();
  // Unless typing has gone on, show what is stored: the old value after a refusal, "5" after "05".
  if (target.value === entered) resetControl(target);
}

/** A sheet's `form` option. It stores the one field that changed, and so never writes back values gone stale. */
export const SUBMIT_CHANGED_FIELD = { submitOnChange: true, handler: storeChange };
