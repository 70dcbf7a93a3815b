import { isPerson } from "../../data/kinds";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import type { Skill } from "../../rules/creature";
import { sumOf } from "../../rules/modifiers";
import { chanceOf } from "../../rules/rolls/skills";
import { lineOf, postRoll, verdictOf } from "./card";
import { throwDice } from "./dice";
import { chosenModifiers, isOverruled, overruleSwitch, type Plan, type Roller } from "./plan";
import { skillOdds } from "./skill-odds";

export function planSkill(roller: Roller, skill: Skill | number): Plan {
  if (!isPerson(roller.creature)) refuse("LAMPBEARER.Rolls.noSkill");
  const {
    name: title,
    base,
    modifiers: offers,
    forbidden,
    certain,
  } = skillOdds(roller.creature, skill, roller.where);
  if (certain) {
    const card = { title, story: [certain], sections: [{ lines: [], ...verdictOf(true) }] };
    return { title, summary: certain, perform: () => postRoll(roller, card) };
  }
  const modifiers = chosenModifiers(offers, roller.choices);
  const { pips, faces } = chanceOf(base + sumOf(modifiers));
  const summary = t("LAMPBEARER.Rolls.chance", { pips, faces });
  return {
    title,
    offers,
    summary,
    forbidden: isOverruled(roller) ? null : forbidden,
    switches: overruleSwitch(forbidden !== null),
    perform: async () => {
      const { roll, total } = await throwDice(`1d${faces}`);
      const section = {
        heading: summary,
        lines: [{ value: String(base), label: title }, ...modifiers.map(lineOf)],
        result: t("LAMPBEARER.Rolls.rolled", { total }),
        ...verdictOf(total <= pips),
      };
      const notes = forbidden ? [t("LAMPBEARER.Rolls.overruled")] : [];
      await postRoll(roller, { title, sections: [section], notes, rolls: [roll] });
    },
  };
}
