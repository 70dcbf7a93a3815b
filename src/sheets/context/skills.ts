import { t } from "../../host/i18n";
import type { Person } from "../../model/document-types";
import { skillOdds } from "../../rolls/skill";
import { SKILLS, type Skill } from "../../rules/model/creature";
import { formField, type FormField } from "../form/fields";
import type { SheetActor } from "./common";
import { statExplanation } from "./stat";

const PIPS = 6;

export interface SkillRow {
  key: string;
  field: FormField;
  /** The name of a skill of the player's own. */
  own: FormField | false;
  pips: ("full" | "lost" | "empty")[];
  now: string | false;
  why: string | false;
}

function skillRow({ creature, token }: SheetActor<Person>, skill: Skill | number): SkillRow {
  const { name, base, modifiers, pips, faces, forbidden, certain } = skillOdds(creature, skill, token);
  const isOwn = typeof skill === "number";
  const left = forbidden || faces !== PIPS ? 0 : certain ? PIPS : pips;
  const chance = t("LAMPBEARER.Sheets.chance", { pips, faces });
  const verdict = forbidden ? t("LAMPBEARER.Sheets.impossible") : certain && t("LAMPBEARER.Sheets.certain");
  const changed = modifiers.length > 0;
  return {
    key: String(skill),
    field: formField(creature, isOwn ? `ownSkills.${skill}.pips` : `skills.${skill}`, { label: name }),
    own: isOwn && formField(creature, `ownSkills.${skill}.name`),
    pips: Array.from({ length: PIPS }, (_, index) =>
      index < left ? "full" : index < base ? "lost" : "empty",
    ),
    now: verdict ?? (changed && chance),
    why: forbidden ?? certain ?? (changed && statExplanation(name, String(base), modifiers, chance)),
  };
}

export function skillRows(shown: SheetActor<Person>): SkillRow[] {
  return [...SKILLS, ...shown.creature.system.ownSkills.keys()].map((skill) => skillRow(shown, skill));
}
