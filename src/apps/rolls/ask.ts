import { defaultChoices } from "../../actions/rolls/plan";
import { makeRoll, planRoll, type RollRequest } from "../../actions/rolls/roll";
import type { Creature } from "../../data/kinds";
import { catchRefusal } from "../../host/refusal";
import { RollDialog } from "./dialog";

/** Opens the roll dialog or, with `skipDialog`, rolls at once. What cannot be done is told to the user. */
export function promptRoll(
  creature: Creature,
  request: RollRequest,
  { skipDialog = false }: { skipDialog?: boolean } = {},
): Promise<void> {
  return catchRefusal(async () => {
    const choices = defaultChoices(creature);
    const { needsDialog, title } = planRoll(creature, request, choices);
    if (skipDialog && !needsDialog) await makeRoll(creature, request, choices);
    else await new RollDialog({ creature, request, choices, title }).render({ force: true });
  });
}
