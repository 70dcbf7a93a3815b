import { t } from "../../host/i18n";
import type { Person } from "../../model/document-types";
import { skillOdds, type SkillChoice } from "../../rolls/skill";
import { SKILLS } from "../../rules/model/creature";
import { formField, listRows, type FormField, type ListRow } from "../form/fields";
import type { SheetActor } from "./common";
import { statExplanation } from "./stat";

const PIPS = 6;

export interface SkillRow {
  /** One of the five skills, or the id of a row. */
  id: string;
  field: FormField;
  /** The name of a skill of the player's own. */
  own: FormField | false;
  pips: ("full" | "lost" | "empty")[];
  now: string | false;
  why: string | false;
}

function skillRow({ creature, token }: SheetActor<Person>, skill: SkillChoice, row?: ListRow): SkillRow {
  const { name, base, modifiers, pips, faces, forbidden, certain } = skillOdds(creature, skill, token);
  const left = forbidden || faces !== PIPS ? 0 : certain ? PIPS : pips;
  const chance = t("LAMPBEARER.Sheets.chance", { pips, faces });
  const verdict = forbidden ? t("LAMPBEARER.Sheets.impossible") : certain && t("LAMPBEARER.Sheets.certain");
  const id = typeof skill === "string" ? skill : skill.row;
  const changed = modifiers.length > 0;
  return {
    id,
    field: row?.field("pips", { label: name }) ?? formField(creature, `skills.${id}`, { label: name }),
    own: row?.field("name") ?? false,
    pips: Array.from({ length: PIPS }, (_, index) =>
      index < left ? "full" : index < base ? "lost" : "empty",
    ),
    now: verdict ?? (changed && chance),
    why: forbidden ?? certain ?? (changed && statExplanation(name, String(base), modifiers, chance)),
  };
}

export function skillRows(shown: SheetActor<Person>): SkillRow[] {
  return [
    ...SKILLS.map((skill) => skillRow(shown, skill)),
    ...listRows(shown.creature, "ownSkills").map((row) => skillRow(shown, { row: row.id }, row)),
  ];
}
