import { t, withSign } from "../host/i18n";
import { Refusal } from "../host/refusal";
import type { StatLineAttack } from "../rules/import/attacks";
import type { StatLine } from "../rules/import/stat-line";
import { flipArmorClass, SAVES } from "../rules/model/creature";
import { attackName, parseStatLine } from "./import-monster";

interface PreviewRow {
  label: string;
  text: string | number;
  assumed: boolean;
}

export interface ImportPreview {
  name?: string;
  rows?: PreviewRow[];
  fault?: string;
}

function attackText(attack: StatLineAttack): string {
  const damage = attack.damage || t("LAMPBEARER.Import.noDamage");
  return `${attack.count} × ${attackName(attack)} (${damage})`;
}

function rowsOf(line: StatLine): PreviewRow[] {
  const { armorClass, attackBonus } = line;
  const texts = {
    armorClass: t("LAMPBEARER.Import.bothWays", {
      ascending: armorClass,
      descending: flipArmorClass(armorClass),
    }),
    hitDice: line.hitDice || t("LAMPBEARER.Sheets.none"),
    hitPoints: t(`LAMPBEARER.Import.HitPoints.${line.rollsHitPoints ? "rolled" : "fixed"}`, {
      points: line.hitPoints,
    }),
    attacks: line.attacks.map(attackText).join(", ") || t("LAMPBEARER.Sheets.none"),
    attackBonus: `${withSign(attackBonus)} (${t("LAMPBEARER.Sheets.thac0", { value: flipArmorClass(attackBonus) })})`,
    movement: t("LAMPBEARER.Import.feetATurn", { feet: line.movement }),
    saves: SAVES.map((save) => `${t(`LAMPBEARER.Model.Save.${save}`)} ${line.saves[save]}`).join(", "),
    morale: line.morale,
    ...(line.xp > 0 && { xp: line.xp }),
  };
  return Object.entries(texts).map(([part, text]) => ({
    label: t(`LAMPBEARER.Import.Part.${part}`),
    text,
    assumed: line.assumed.some((each) => each === part),
  }));
}

/** What was understood of the text so far, or why nothing was. */
export function previewOf(text: string): ImportPreview {
  if (!text.trim()) return {};
  try {
    const line = parseStatLine(text);
    return { name: line.name, rows: rowsOf(line) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fault: error.message };
  }
}
