import { refuse } from "../../host/refusal";
import { allowedNumber, limitsOf, requireWithinLimits, type NumberLimits } from "../../model/limits";
import { readTypedNumber } from "../../rules/model/typed-number";
import { schemaAt, UNITS, type SheetDocument } from "./fields";
import type { Change } from "./update";

const NO_UNIT = { shown: Number, stored: Number };

function wordsFor(input: HTMLInputElement): { label: string; typed: string } {
  return { label: input.getAttribute("aria-label") ?? input.name, typed: input.value.trim() };
}

/** What an input makes of the stored number. Where none can be negative, a sign means a change to it. */
export function readNumber(input: HTMLInputElement, limits: NumberLimits): (stored: unknown) => number {
  const words = wordsFor(input);
  if (!words.typed) refuse("LAMPBEARER.Sheets.Refusal.blank", words);
  const { value, signed } =
    readTypedNumber(words.typed) ?? refuse("LAMPBEARER.Model.Invalid.notANumber", words);
  const { unit } = input.dataset;
  const { shown, stored } = unit === "turns" || unit === "descending" ? UNITS[unit] : NO_UNIT;
  const isChange = signed && limits.min >= 0 && unit !== "descending";
  // An armour class that is worked out has nothing stored.
  const onShow = stored(Number(input.defaultValue));
  return (had) => {
    const next = stored(value) + (isChange ? Number(had ?? onShow) : 0);
    // Rounded, so that 0.1 + 0.2 gp is 0.3.
    return allowedNumber(Number(next.toFixed(9)), limits, { label: words.label, had: [had], shown });
  };
}

/** What an input makes of its field, within the schema's limits. */
export function readInput(document: SheetDocument, input: HTMLInputElement): Change {
  const { checked } = input;
  if (input.type === "checkbox") return () => checked;
  const words = wordsFor(input);
  const schema = schemaAt(document, input.name.replace("system.", ""));
  const limits = limitsOf(schema);
  if (!words.typed && schema instanceof foundry.data.fields.NumberField && schema.nullable) return () => null;
  if (typeof limits === "object") return readNumber(input, limits);
  if (!words.typed && input.name === "name") refuse("LAMPBEARER.Sheets.Refusal.blank", words);
  requireWithinLimits(schema, words.typed);
  return () => words.typed;
}
