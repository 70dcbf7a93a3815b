import { t } from "../host/i18n";
import { abilityModifierOf } from "../model/actor-data";
import { isPerson } from "../model/document-types";
import { reactionOf } from "../rules/rolls/outcomes";
import { targetedTokens } from "./aim";
import { postRoll, sumSection } from "./card";
import { chosenModifiers, type RollContext, type RollPlan } from "./plan";
import { formulaOf, rollWithModifiers } from "./roll-result";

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
