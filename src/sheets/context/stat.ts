import { t, withSign } from "../../host/i18n";
import { sumOf, type Modifier } from "../../rules/light/modifiers";
import type { FormField } from "../form/fields";

/** The context of templates/sheets/partials/stat.hbs: a number that can be typed over, and what it comes to now. */
export interface Stat {
  field: FormField;
  /** What a click on its label rolls. */
  roll?: { kind: string; key?: string };
  note?: string;
  /** Set while light, a condition or a load changes it. */
  now?: string | undefined;
  /** Plain text, shown on hover. */
  why?: string | undefined;
}

export function modifierText({ cause, value }: Modifier): string {
  return `${t(`LAMPBEARER.Model.Modifier.${cause}`)} ${withSign(value)}`;
}

/** "Death 12 · Dim +2 → 14". Lines are already signed the way that the number goes. */
export function statExplanation(
  label: string,
  base: string,
  lines: readonly Modifier[],
  total: string,
): string {
  return t("LAMPBEARER.Sheets.explanation", {
    lines: [`${label} ${base}`, ...lines.map(modifierText)].join(" · "),
    total,
  });
}

/** A penalty raises a target number, and descending AC. */
export function negated(lines: readonly Modifier[]): Modifier[] {
  return lines.map(({ cause, value }) => ({ cause, value: -value }));
}

export function formatPlain(value: number): string {
  return String(value).replace("-", "−");
}

export function modifiedStat(field: FormField, lines: readonly Modifier[], format = formatPlain): Stat {
  if (lines.length === 0) return { field };
  const base = Number(field.value);
  const now = format(base + sumOf(lines));
  return { field, now, why: statExplanation(field.label, format(base), lines, now) };
}
