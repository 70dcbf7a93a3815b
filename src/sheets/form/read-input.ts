import { Refusal, refuse } from "../../host/refusal";
import { schemaAt, UNITS, type SheetDocument } from "./fields";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;
const LARGEST = 1e9;

interface Limits {
  min?: number | undefined;
  integer?: boolean | undefined;
  nullable?: boolean | undefined;
}

function wordsFor(input: HTMLInputElement): { label: string; typed: string } {
  return { label: input.getAttribute("aria-label") ?? input.name, typed: input.value.trim() };
}

/** Foundry would round or clamp a bad number without a word, so it is refused here first. */
export function readNumber(input: HTMLInputElement, { min = -Infinity, integer }: Limits): number {
  const words = wordsFor(input);
  const text = THOUSANDS.test(words.typed) ? words.typed.replaceAll(",", "") : words.typed.replace("−", "-");
  if (!text) refuse("LAMPBEARER.Sheets.Refusal.blank", words);
  if (!NUMBER.test(text)) refuse("LAMPBEARER.Sheets.Refusal.notANumber", words);
  const { unit } = input.dataset;
  const value = unit === "turns" || unit === "descending" ? UNITS[unit].stored(Number(text)) : Number(text);
  if (Math.abs(value) > LARGEST || (unit === "descending" && value < min)) {
    refuse("LAMPBEARER.Sheets.Refusal.tooLarge", words);
  }
  if (value < 0 && min >= 0) refuse("LAMPBEARER.Sheets.Refusal.negative", words);
  if (value < min) refuse("LAMPBEARER.Sheets.Refusal.tooSmall", words);
  if (integer && !Number.isInteger(value)) refuse("LAMPBEARER.Sheets.Refusal.notWhole", words);
  return value;
}

/** What an input holds, as the document's field wants it. The limits are the schema's. */
export function readInput(document: SheetDocument, input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  const { NumberField, StringField } = foundry.data.fields;
  const words = wordsFor(input);
  const schema = schemaAt(document, input.name.replace("system.", ""));
  if (schema instanceof NumberField)
    return schema.nullable && !words.typed ? null : readNumber(input, schema);
  if (!words.typed && input.name === "name") refuse("LAMPBEARER.Sheets.Refusal.blank", words);
  const failure = schema instanceof StringField && schema.validate(words.typed);
  if (failure) throw new Refusal(failure.message);
  return words.typed;
}
