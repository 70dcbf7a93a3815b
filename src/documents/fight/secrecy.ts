import { t } from "../../host/i18n";
import { keepOnly } from "../../rules/initiative/amend";
import { byThrow, rivalries, tiedWith, type Contender, type Contest } from "../../rules/initiative/contest";
import type { Group } from "../../rules/initiative/groups";
import { isHidden } from "../tokens";
import { holderToken } from "./fighters";

export function isConcealed(combatant: Combatant.Implementation): boolean {
  return combatant.hidden || (!!combatant.token && isHidden(combatant.token));
}

/** The round as it would look if those whom `isShown` denies were not in the fight. */
export function shownPart(
  combat: Combat.Implementation,
  contest: Contest,
  isShown: (combatant: Combatant.Implementation) => boolean,
): Contest {
  const groups = keepOnly(contest.groups, (id) => {
    const combatant = combat.combatants.get(id);
    return !!combatant && isShown(combatant);
  });
  return { ...contest, groups };
}

/** Contenders with their dice, best first. A tie-break shows only where the tie does. */
export function shownRivalries(contest: Contest): Contender[][] {
  return rivalries(contest).map((rivals) =>
    rivals.toSorted(byThrow).map((one) => ({
      ...one,
      faces: one.faces.filter((_face, die) => die === 0 || tiedWith(one, rivals, die).length > 1),
    })),
  );
}

/** The token that a group is named after. Players are not told of a hidden one. */
export function shownHolder({ light }: Group, forGM: boolean): TokenDocument.Implementation | null {
  const token = holderToken(light?.holder);
  return token && (forGM || !isHidden(token)) ? token : null;
}

export function sideName({ side }: Pick<Group, "side">): string {
  return t(`LAMPBEARER.Side.${side}`);
}
