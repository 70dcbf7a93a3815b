import { illuminationOf, statusReasonOf } from "../../light/illumination";
import { isNameless } from "../../light/secrecy";
import type { InitiativeGroup } from "../../rules/combat/groups";
import { waitingIn } from "../../rules/combat/reorder";
import type { LightStatus } from "../../rules/light/levels";
import { isSurprised, mayOrderGroup } from "../combatants";

/** What is added to one of Foundry's rows. */
export interface TrackerRow {
  id: string;
  name: string;
  light: { status: LightStatus; reason: string } | null;
  surprised: boolean;
  acted: boolean;
  mayDelay: boolean;
  mayMove: boolean;
}

/** The rows of a group as this client's user sees it. `whole` has the hidden too, and says who has acted. */
export function rowsOf(
  combat: Combat.Implementation,
  group: InitiativeGroup,
  whole: readonly InitiativeGroup[],
): TrackerRow[] {
  const begun = combat.round > 0;
  const unacted = new Set(whole.flatMap((each) => waitingIn(each, whole, combat.turn ?? 0)));
  const waiting = group.members.filter((id) => unacted.has(id));
  // Only a holder has a lasting order, so until the combat begins there is nothing else to move.
  const mayOrder = waiting.length > 1 && mayOrderGroup(game.user, group) && (begun || group.kind === "lamp");
  return group.members.flatMap((id) => {
    const combatant = combat.combatants.get(id);
    if (!combatant) return [];
    const { token } = combatant;
    const surprised = isSurprised(combatant);
    const acts = unacted.has(id) && !surprised && group.kind !== "fallen";
    return {
      id,
      name: combatant.name ?? "",
      light:
        token && (token.isOwner || !isNameless(token))
          ? { status: illuminationOf(token).status, reason: statusReasonOf(token) }
          : null,
      surprised,
      acted: !unacted.has(id),
      mayDelay: begun && acts && combatant.isOwner && id !== waiting.at(-1),
      mayMove: mayOrder && unacted.has(id),
    };
  });
}
