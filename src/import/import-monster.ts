import { t } from "../host/i18n";
import { refuse } from "../host/refusal";
import { escapeEnrichers } from "../host/templates";
import { MonsterData } from "../model/actor-data";
import { requireWithinLimits } from "../model/limits";
import { MONSTER_ATTACK } from "../model/new-item";
import type { StatLineAttack } from "../rules/import/attacks";
import { readStatLine, UnreadableStatLine, type StatLine } from "../rules/import/stat-line";

const LIMIT_KB = 20;
const LONGEST_QUOTE = 60;

/** What a stat line says, or a refusal that names the part at fault. */
export function parseStatLine(text: unknown): StatLine {
  if (typeof text !== "string" || !text.trim()) refuse("LAMPBEARER.Import.Refusal.empty");
  if (new Blob([text]).size > LIMIT_KB * 1000)
    refuse("LAMPBEARER.Import.Refusal.oversized", { limit: LIMIT_KB });
  try {
    const line = readStatLine(text);
    requireWithinLimits(MonsterData.schema, statsOf(line));
    return line;
  } catch (error) {
    if (!(error instanceof UnreadableStatLine)) throw error;
    refuse(`LAMPBEARER.Import.Refusal.${error.fault}`, {
      part: t(`LAMPBEARER.Import.Part.${error.part}`),
      example: t(`LAMPBEARER.Import.Example.${error.part}`),
      text: error.text.slice(0, LONGEST_QUOTE),
    });
  }
}

export function attackName({ name }: StatLineAttack): string {
  return name ? name.charAt(0).toUpperCase() + name.slice(1) : t("LAMPBEARER.Import.attack");
}

function asParagraphs(text: string): string {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  return escapeEnrichers(
    paragraphs.map((each) => `<p>${foundry.utils.escapeHTML(each.trim())}</p>`).join(""),
  );
}

function attackData(attack: StatLineAttack): Item.CreateData {
  const { count, damage, note } = attack;
  return {
    name: attackName(attack),
    type: "weapon",
    img: MONSTER_ATTACK.img,
    system: {
      ...MONSTER_ATTACK.system,
      attacks: count,
      damage,
      description: asParagraphs(note === damage ? "" : note),
    },
  };
}

function statsOf(line: StatLine): Partial<MonsterData["_source"]> {
  const { hitDice, hitPoints, rollsHitPoints, attackBonus, movement, saves, morale, xp } = line;
  const hp = { value: hitPoints, max: hitPoints };
  const armorClass = { natural: line.armorClass, typed: null };
  return { hp, armorClass, hitDice, rollsHitPoints, attackBonus, movement, saves, morale, xp };
}

/** Creates a monster from a stat line. The whole text goes in its notes, so nothing that we skip is lost. */
export async function importMonster(text: string, name?: string): Promise<Actor.Implementation | undefined> {
  if (!game.user.can("ACTOR_CREATE")) refuse("LAMPBEARER.Import.Refusal.notAllowed");
  const line = parseStatLine(text);
  return Actor.implementation.create({
    name: name?.trim() || line.name || t("TYPES.Actor.monster"),
    type: "monster",
    system: { ...statsOf(line), notes: asParagraphs(text) },
    items: line.attacks.map(attackData),
  });
}
