import { standardChoices } from "../../actions/rolls/plan";
import { makeRoll, planRoll, type RollRequest } from "../../actions/rolls/roll";
import type { Creature } from "../../data/kinds";
import { attempt } from "../../host/refusal";
import { RollDialog } from "./dialog";

/** Opens the roll dialog or, with `skipDialog`, rolls at once. What cannot be done is told to the user. */
export function askRoll(
  creature: Creature,
  request: RollRequest,
  { skipDialog = false }: { skipDialog?: boolean } = {},
): Promise<void> {
  return attempt(async () => {
    const choices = standardChoices(creature);
    const { needsDialog, title } = planRoll(creature, request, choices);
    if (skipDialog && !needsDialog) await makeRoll(creature, request, choices);
    else await new RollDialog({ creature, request, choices, title }).render({ force: true });
  });
}
