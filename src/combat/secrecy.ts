import { t } from "../host/i18n";
import { isNameless, isSecret } from "../light/secrecy";
import type { InitiativeGroup } from "../rules/combat/groups";
import { byDie, contestsOf, tiedWith, type Contender, type Initiative } from "../rules/combat/initiative";
import { filterMembers } from "../rules/combat/reorder";
import { holderToken } from "./combatants";

export function isCombatantSecret(combatant: Combatant.Implementation): boolean {
  return combatant.hidden || (!!combatant.token && isSecret(combatant.token));
}

/** The round as it would look if those whom `isShown` denies were not in the combat. */
export function visibleInitiative(
  combat: Combat.Implementation,
  initiative: Initiative,
  isShown: (combatant: Combatant.Implementation) => boolean,
): Initiative {
  const groups = filterMembers(initiative.groups, (id) => {
    const combatant = combat.combatants.get(id);
    return !!combatant && isShown(combatant);
  });
  return { ...initiative, groups };
}

/** Contenders with their dice, best first. A tie-break shows only where the tie does. */
export function visibleContests(initiative: Initiative): Contender[][] {
  return contestsOf(initiative).map((rivals) =>
    rivals.toSorted(byDie).map((one) => ({
      ...one,
      faces: one.faces.filter((_face, die) => die === 0 || tiedWith(one, rivals, die).length > 1),
    })),
  );
}

/** What a group is named after. Players are told nothing of a holder whom they cannot see. */
export function visibleHolder(
  { light }: InitiativeGroup,
  forGM: boolean,
): { name: string; token: TokenDocument.Implementation | null } | null {
  const token = holderToken(light?.holder);
  if (!token) return light?.name ? { name: light.name, token } : null;
  return forGM || !isNameless(token) ? { name: token.name, token } : null;
}

export function sideName({ side }: Pick<InitiativeGroup, "side">): string {
  return t(`LAMPBEARER.Model.Side.${side}`);
}
