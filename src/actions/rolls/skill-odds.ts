import type { Person } from "../../data/kinds";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse } from "../../host/refusal";
import { tokenOf } from "../../host/world";
import type { Skill } from "../../rules/creature";
import { sumOf, type Modifier } from "../../rules/modifiers";
import { skillChanceOf, skillInLight, type SkillChance } from "../../rules/rolls/skills";
import { creatureInLight, type TokenOrStatus } from "../../scene/circumstances";
import { skillEffectsOf } from "../delve/skill-effects";

/** `pips` in `faces` is the chance after light. */
interface SkillOdds extends SkillChance {
  name: string;
  /** The pips on the sheet. */
  base: number;
  /** Each has its label at `LAMPBEARER.Modifier.<cause>`. */
  modifiers: Modifier[];
  /** Why it cannot be tried here, as a sentence. */
  forbidden: string | null;
  /** Why it needs no roll here, as a sentence. */
  certain: string | null;
}

/** `skill` is one of the five, or the index of a skill of the player's own. */
export function skillOdds(
  person: Person,
  skill: Skill | number,
  where: TokenOrStatus = tokenOf(person),
): SkillOdds {
  const isOwn = typeof skill === "number";
  const { name, pips: base } = isOwn
    ? (person.system.ownSkills[skill] ?? refuse("LAMPBEARER.Rolls.noSkill"))
    : { name: t(`LAMPBEARER.Skill.${skill}`), pips: person.system.skills[skill] };
  const inLight = skillInLight(isOwn ? null : skill, creatureInLight(person, where), options());
  const exploring = skillEffectsOf(!isOwn && where instanceof TokenDocument ? where : null, String(skill));
  // One cause never counts twice.
  const byCause = new Map([...inLight.modifiers, ...exploring.modifiers].map((each) => [each.cause, each]));
  const modifiers = [...byCause.values()];
  const settled = (outcome: "always" | "never"): string | null =>
    exploring.verdict?.outcome === outcome
      ? t(`LAMPBEARER.Rolls.Settled.${outcome}`, {
          skill: name,
          cause: t(`LAMPBEARER.Modifier.${exploring.verdict.cause}`),
        })
      : null;
  return {
    name,
    base,
    modifiers,
    ...skillChanceOf(base + sumOf(modifiers)),
    forbidden: inLight.forbidden
      ? t(`LAMPBEARER.Rolls.SkillForbidden.${inLight.forbidden}`, { skill: name })
      : settled("never"),
    certain: settled("always"),
  };
}
