import { abilityModifierOf } from "../../data/actors";
import { isPerson } from "../../data/kinds";
import { t } from "../../host/i18n";
import { reactionOf } from "../../rules/rolls/outcomes";
import { targetedTokens } from "./aim";
import { postRoll, sumSection } from "./card";
import { formulaOf, rollWithModifiers } from "./dice";
import { chosenModifiers, type RollPlan, type RollContext } from "./plan";

const DICE = "2d6";

/** A monster's reaction, swayed by the Charisma of whichever character is targeted. */
export function planReaction(context: RollContext): RollPlan {
  const title = t("LAMPBEARER.Rolls.reactionTitle");
  const targets: unknown[] = targetedTokens().map(({ actor }) => actor);
  const speaker = targets.find(isPerson);
  const available = speaker
    ? [{ cause: "charisma", value: abilityModifierOf(speaker.system, "charisma") }]
    : [];
  const modifiers = chosenModifiers(available, context.choices);
  return {
    title,
    available,
    summary: formulaOf(DICE, modifiers),
    perform: async () => {
      const thrown = await rollWithModifiers(DICE, modifiers);
      const verdict = t(`LAMPBEARER.Rolls.Reaction.${reactionOf(thrown.total)}`);
      await postRoll(context, {
        title,
        sections: [{ ...sumSection(thrown), verdict }],
        rolls: [thrown.roll],
      });
    },
  };
}
