import { t } from "../../host/i18n";
import { isLitGroup } from "../../rules/combat/groups";
import type { Initiative } from "../../rules/combat/initiative";
import { isSurprised } from "../combatants";
import { combatFlags } from "../flags";

/** The line above the groups. */
export interface TrackerBanner {
  principle: string;
  notes: string[];
  maySurprise: boolean;
  mayClear: boolean;
}

/** Why the round is in this order. */
function principle({ mode, groups }: Initiative): string {
  const lit = groups.filter((group) => isLitGroup(group) && !group.late);
  if (lit.length === 0) return t("LAMPBEARER.Combat.Principle.noLight");
  if (mode === "lamp") return t("LAMPBEARER.Combat.Principle.lamp");
  const isOneSided = new Set(lit.map(({ side }) => side)).size === 1;
  return t(isOneSided ? "LAMPBEARER.Combat.Principle.oneSide" : "LAMPBEARER.Combat.Principle.side");
}

function showsSurprised(combat: Combat.Implementation, { groups }: Initiative): boolean {
  const members = groups.flatMap((group) => group.members).flatMap((id) => combat.combatants.get(id) ?? []);
  return members.some((combatant) => isSurprised(combatant));
}

export function bannerOf(combat: Combat.Implementation, shown: Initiative): TrackerBanner {
  const { reached = 0, surprisedSides = [] } = combatFlags(combat);
  const maySurprise = game.user.isGM && combat.round === 0 && reached === 0;
  const notes = [
    combat.round === 0 && "LAMPBEARER.Combat.forecast",
    combat.round === 1 && showsSurprised(combat, shown) && "LAMPBEARER.Combat.Surprise.missRound",
    combat.round > reached && !game.users.activeGM && "LAMPBEARER.Combat.noGM",
  ];
  return {
    principle: principle(shown),
    notes: notes.flatMap((key) => (key ? t(key) : [])),
    maySurprise,
    mayClear: maySurprise && surprisedSides.length > 0,
  };
}
