/*
 * The schemas' limits, which hold for whatever is written, by a sheet or a macro. They are not given to Foundry as a
 * field's `max` or `validate`: it would clamp or drop, without a word, what a world already holds.
 */
import { refuse } from "../host/refusal";
import { requireUsable, type CheckedText } from "./checked-text";

const { ArrayField, SchemaField } = foundry.data.fields;
const { getProperty } = foundry.utils;

export interface NumberLimits {
  min: number;
  max: number;
  integer: boolean;
  /** Taking away more than there is leaves none, and is no mistake. */
  runsOut?: boolean;
}

const limits = new WeakMap<object, NumberLimits | CheckedText>();

export function withLimits<Field extends object>(field: Field, its: NumberLimits | CheckedText): Field {
  limits.set(field, its);
  return field;
}

export function limitsOf(field: unknown): NumberLimits | CheckedText | undefined {
  return limits.get(Object(field));
}

/** The number to store, or a refusal. `had` may be past a limit, and lets by anything that is no further past. */
export function allowedNumber(
  value: number,
  { min, max, integer, runsOut }: NumberLimits,
  { label, had = [], shown = Number }: { label: string; had?: unknown[]; shown?: (stored: number) => number },
): number {
  const numbers = had.filter((each) => typeof each === "number");
  const nearest = Math.min(Math.max(value, Math.min(min, ...numbers)), Math.max(max, ...numbers));
  const words = { label, value: shown(value), limit: shown(value < min ? min : max).toLocaleString("en") };
  if (runsOut && value < min) return min;
  if (value < 0 && nearest === 0 && shown(value) <= 0) refuse("LAMPBEARER.Model.Invalid.negative", words);
  if (shown(value) > shown(nearest)) refuse("LAMPBEARER.Model.Invalid.tooLarge", words);
  if (value !== nearest) refuse("LAMPBEARER.Model.Invalid.tooSmall", words);
  if (integer && !Number.isInteger(value)) refuse("LAMPBEARER.Model.Invalid.notWhole", words);
  return value;
}

/**
 * Refuses the first of these values that its field does not allow. `had` is what is stored in their place: several
 * values within a list, which is written whole and whose rows move.
 */
export function requireWithinLimits(
  field: unknown,
  value: unknown,
  had: unknown[] = [],
  path = "system",
): void {
  if (value === undefined || value === null || had.includes(value)) return;
  const its = limitsOf(field);
  if (typeof its === "string") return requireUsable(its, String(value));
  if (its) {
    const label = String(getProperty(Object(field), "label") || path);
    if (Number.isNaN(Number(value)))
      refuse("LAMPBEARER.Model.Invalid.notANumber", { label, typed: String(value) });
    return void allowedNumber(Number(value), its, { label, had });
  }
  for (const [key, inner] of typeof value === "object" ? Object.entries(value) : []) {
    const within = (each: unknown): unknown => getProperty(Object(each), key);
    if (field instanceof ArrayField) requireWithinLimits(field.element, inner, had.flat(), `${path}.${key}`);
    if (field instanceof SchemaField)
      requireWithinLimits(within(field.fields), inner, had.map(within), `${path}.${key}`);
  }
}

type Checked = Actor.Implementation | Item.Implementation;

/** Whether this is the data of a whole document that was stored before. */
export function isCopy(data: object): boolean {
  return "_stats" in data && "type" in data;
}

export function requireAllowedCreation(document: Checked, data: object): void {
  requireWithinLimits(document.system.schema, getProperty(data, "system"));
}

export function requireAllowedChanges({ system, _source }: Checked, changes: object): void {
  requireWithinLimits(system.schema, getProperty(changes, "system"), [_source.system]);
}
