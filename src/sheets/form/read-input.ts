import { refuse } from "../../host/refusal";
import { readHitDice } from "../../rules/model/hit-dice";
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

function readText(input: HTMLInputElement): string {
  const words = wordsFor(input);
  const text = words.typed;
  if (!text && input.name === "name") refuse("LAMPBEARER.Sheets.Refusal.blank", words);
  if (text && input.name === "system.damage" && !Roll.validate(text)) {
    refuse("LAMPBEARER.Sheets.Refusal.notDice", words);
  }
  if (text && input.name === "system.hitDice" && !readHitDice(text)) {
    refuse("LAMPBEARER.Sheets.Refusal.notHitDice", words);
  }
  return text;
}

/** What an input holds, as the document's field wants it. */
export function readInput(document: SheetDocument, input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  const schema = schemaAt(document, input.name.replace("system.", ""));
  if (!(schema instanceof foundry.data.fields.NumberField)) return readText(input);
  if (schema.nullable && !input.value.trim()) return null;
  // The one number with no minimum of its own that still cannot be negative.
  const isTypedArmorClass = input.name === "system.armorClass.typed";
  return readNumber(input, isTypedArmorClass ? { min: 0, integer: true } : schema);
}
