import { modifierOf } from "../../data/actors";
import { t } from "../../host/i18n";
import { reactionOf } from "../../rules/rolls/outcomes";
import { postRoll, sumSection } from "./card";
import { formulaOf, throwDice } from "./dice";
import { chosenModifiers, type Plan, type Roller } from "./plan";

const DICE = "2d6";

export function planReaction(roller: Roller): Plan {
  const title = t("LAMPBEARER.Rolls.reactionTitle");
  const offers = [
    { cause: "charisma", value: modifierOf(roller.creature.system, "charisma"), optional: true },
  ];
  const modifiers = chosenModifiers(offers, roller.choices);
  return {
    title,
    offers,
    summary: formulaOf(DICE, modifiers),
    perform: async () => {
      const thrown = await throwDice(DICE, modifiers);
      const verdict = t(`LAMPBEARER.Rolls.Reaction.${reactionOf(thrown.total)}`);
      await postRoll(roller, { title, sections: [{ ...sumSection(thrown), verdict }], rolls: [thrown.roll] });
    },
  };
}
