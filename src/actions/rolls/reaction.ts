import { modifierOf } from "../../data/actors";
import { isPerson } from "../../data/kinds";
import { t } from "../../host/i18n";
import { reactionOf } from "../../rules/rolls/outcomes";
import { targetedTokens } from "./aim";
import { postRoll, sumSection } from "./card";
import { formulaOf, throwDice } from "./dice";
import { chosenModifiers, type Plan, type Roller } from "./plan";

const DICE = "2d6";

/** A monster's reaction, swayed by the Charisma of whichever character is targeted. */
export function planReaction(roller: Roller): Plan {
  const title = t("LAMPBEARER.Rolls.reactionTitle");
  const targets: unknown[] = targetedTokens().map(({ actor }) => actor);
  const speaker = targets.find(isPerson);
  const offers = speaker ? [{ cause: "charisma", value: modifierOf(speaker.system, "charisma") }] : [];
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
