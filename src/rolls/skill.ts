import { t } from "../host/i18n";
import { options } from "../host/options";
import { refuse } from "../host/refusal";
import { creatureInLight, type TokenOrStatus } from "../light/creature-light";
import { isPerson, type Person } from "../model/document-types";
import { tokenOf } from "../party/location";
import { sumOf, type Modifier } from "../rules/light/modifiers";
import type { Skill } from "../rules/model/creature";
import { withRowIds } from "../rules/model/rows";
import { skillChanceOf, skillInLight, type SkillChance } from "../rules/rolls/skills";
import { modifierLine, postRoll, verdictOf } from "./card";
import { chosenModifiers, isOverruled, overruleCheckbox, type RollContext, type RollPlan } from "./plan";
import { rollWithModifiers } from "./roll-result";
import { skillEffectsOf } from "./skill-effects";

/** `pips` in `faces` is the chance after light. */
interface SkillOdds extends SkillChance {
  name: string;
  /** The pips on the sheet. */
  base: number;
  /** Each has its label at `LAMPBEARER.Model.Modifier.<cause>`. */
  modifiers: Modifier[];
  /** Why it cannot be tried here, as a sentence. */
  forbidden: string | null;
  /** Why it needs no roll here, as a sentence. */
  certain: string | null;
}

/** One of the five, or a skill of the player's own by its row's id, since rows can move while a dialog is open. */
export type SkillChoice = Skill | { row: string };

export function skillOdds(
  person: Person,
  skill: SkillChoice,
  where: TokenOrStatus = tokenOf(person),
): SkillOdds {
  const isOwn = typeof skill !== "string";
  const { name, pips: base } = isOwn
    ? (withRowIds(person.system.ownSkills).find(({ id }) => id === skill.row) ??
      refuse("LAMPBEARER.Rolls.noSkill"))
    : { name: t(`LAMPBEARER.Model.Skill.${skill}`), pips: person.system.skills[skill] };
  const inLight = skillInLight(isOwn ? null : skill, creatureInLight(person, where), options());
  const exploring = skillEffectsOf(where instanceof TokenDocument ? where : null, isOwn ? null : skill);
  // One cause never counts twice.
  const byCause = new Map([...inLight.modifiers, ...exploring.modifiers].map((each) => [each.cause, each]));
  const modifiers = [...byCause.values()];
  const settled = (outcome: "always" | "never"): string | null =>
    exploring.verdict?.outcome === outcome
      ? t(`LAMPBEARER.Rolls.Settled.${outcome}`, {
          skill: name,
          cause: t(`LAMPBEARER.Model.Modifier.${exploring.verdict.cause}`),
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

export function planSkill(context: RollContext, skill: SkillChoice): RollPlan {
  if (!isPerson(context.creature)) refuse("LAMPBEARER.Rolls.noSkill");
  const {
    name: title,
    base,
    modifiers: available,
    forbidden,
    certain,
  } = skillOdds(context.creature, skill, context.where);
  if (certain) {
    const card = { title, story: [certain], sections: [{ lines: [], ...verdictOf(true) }] };
    return { title, summary: certain, perform: () => postRoll(context, card) };
  }
  const modifiers = chosenModifiers(available, context.choices);
  const { pips, faces } = skillChanceOf(base + sumOf(modifiers));
  const summary = t("LAMPBEARER.Rolls.chance", { pips, faces });
  return {
    title,
    available,
    summary,
    forbidden: isOverruled(context) ? null : forbidden,
    switches: overruleCheckbox(forbidden !== null),
    perform: async () => {
      const { roll, total } = await rollWithModifiers(`1d${faces}`);
      const section = {
        heading: summary,
        lines: [{ value: String(base), label: title }, ...modifiers.map(modifierLine)],
        result: t("LAMPBEARER.Rolls.rolled", { total }),
        ...verdictOf(total <= pips),
      };
      const notes = forbidden ? [t("LAMPBEARER.Rolls.overruled")] : [];
      await postRoll(context, { title, sections: [section], notes, rolls: [roll] });
    },
  };
}
