import { t } from "../host/i18n";
import { refuse } from "../host/refusal";
import { escapeEnrichers } from "../host/templates";
import { DAMAGE_LIMITS, isExcessiveDamage, isSumWithoutDice, rangeAsDice } from "../rules/model/damage";
import { readHitDice } from "../rules/model/hit-dice";

/** The text fields that must be readable, by their names in the schemas. */
const IS_READABLE = {
  damage: (text: string): boolean => Roll.validate(rangeAsDice(text)),
  hitDice: (text: string): boolean => readHitDice(text) !== null,
};
export type CheckedText = keyof typeof IS_READABLE;

function isUnreadable(kind: CheckedText, text: unknown): text is string {
  return typeof text === "string" && text.trim() !== "" && !IS_READABLE[kind](text.trim());
}

export function requireReadable(kind: CheckedText, text: unknown): void {
  if (isUnreadable(kind, text)) refuse(`LAMPBEARER.Model.Invalid.${kind}`, { typed: text });
}

/** What is newly written must also be of a sensible size. */
export function requireUsable(kind: CheckedText, text: string): void {
  if (kind === "damage" && isExcessiveDamage(rangeAsDice(text)))
    refuse("LAMPBEARER.Model.Invalid.excessiveDamage", { typed: text, ...DAMAGE_LIMITS });
  if (kind === "damage" && isSumWithoutDice(rangeAsDice(text)))
    refuse("LAMPBEARER.Model.Invalid.damage", { typed: text });
  requireReadable(kind, text);
}

/**
 * For `migrateData`. In 0.1.0 a macro could store any text, and Foundry drops a stored value that fails its check,
 * so this moves it into the document's prose. Only a whole record is migrated: a macro's update is refused instead.
 */
export function keepUnreadable<Source extends Record<string, unknown>>(
  source: Source,
  kind: CheckedText,
  prose: "description" | "notes",
): Source {
  const [text, html] = [source[kind], source[prose]];
  // No macro would write either of these, and every stored record has one.
  const isWhole = "movesOut" in source || "searched" in source;
  if (!isWhole || typeof html !== "string" || !isUnreadable(kind, text)) return source;
  const note = escapeEnrichers(
    `<p>${foundry.utils.escapeHTML(t(`LAMPBEARER.Model.Unreadable.${kind}`, { text }))}</p>`,
  );
  return Object.assign(source, { [kind]: "", [prose]: html.includes(note) ? html : html + note });
}
