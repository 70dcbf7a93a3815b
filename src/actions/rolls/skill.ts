import { isPerson } from "../../data/kinds";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import type { Skill } from "../../rules/creature";
import { sumOf } from "../../rules/modifiers";
import { skillChanceOf } from "../../rules/rolls/skills";
import { modifierLine, postRoll, verdictOf } from "./card";
import { rollWithModifiers } from "./dice";
import { chosenModifiers, isOverruled, overruleSwitch, type RollPlan, type RollContext } from "./plan";
import { skillOdds } from "./skill-odds";

export function planSkill(context: RollContext, skill: Skill | number): RollPlan {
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
    switches: overruleSwitch(forbidden !== null),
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
