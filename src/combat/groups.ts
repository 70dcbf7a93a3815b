import { options } from "../host/options";
import { illuminationOf } from "../light/illumination";
import type { LightSource } from "../light/illumination-types";
import { isNameless } from "../light/secrecy";
import { isDefeated } from "../model/conditions";
import { sideOf } from "../model/tokens";
import { ROUND_START } from "../rules/combat/clock";
import {
  formGroups,
  type CombatantInput,
  type HeldLight,
  type InitiativeGroup,
} from "../rules/combat/groups";
import { sortGroups } from "../rules/combat/initiative";
import { addLatecomer, filterMembers, groupOf } from "../rules/combat/reorder";
import { isAtLeast } from "../rules/light/levels";
import { creatureOf, holderToken, joinedAfter, sideOfCombatant } from "./combatants";
import { combatFlags, storedRoundOrder, type RoundOrder } from "./flags";

/** Null for a light that leads no group. A lamp whose holder has fallen or gone leads by itself. */
export function heldLightOf({
  id,
  kind,
  token,
  holder,
  lamp,
  side,
  outerRadius,
}: LightSource): HeldLight | null {
  const isHeld = !!holder?.actor && !isDefeated(holder.actor);
  const leader = isHeld ? holder : kind === "lamp" ? token : null;
  if (!leader || !side || (kind !== "lamp" && kind !== "handSet") || (!isHeld && side === "neutral"))
    return null;
  return {
    id: lamp?.uuid ?? id,
    holder: leader.uuid,
    name: isNameless(leader) ? "" : leader.name,
    side: isHeld ? sideOf(leader) : side,
    handSet: !lamp,
    strength: lamp?.system.brightness ?? outerRadius,
    litAt: lamp?.system.litAt ?? 0,
  };
}

/** Fixed light, or a lamp that is nobody's. */
function isOpenLight(source: LightSource): boolean {
  return source.kind === "fixed" || (source.kind === "lamp" && !heldLightOf(source));
}

export function combatantInputOf(combatant: Combatant.Implementation): CombatantInput {
  const { token } = combatant;
  const creature = creatureOf(combatant);
  const here = token && illuminationOf(token);
  const sources = here?.reachedBy.map(({ source }) => source) ?? [];
  return {
    id: combatant.id ?? "",
    name: combatant.name ?? "",
    side: sideOfCombatant(combatant),
    token: token?.uuid ?? "",
    actor: creature?.uuid ?? combatant.uuid,
    eyeless: creature?.system.sight === "eyeless",
    defeated: combatant.isDefeated,
    inOpenLight:
      !!here && here.exposure !== "dark" && (isAtLeast(here.ambient, "dim") || sources.some(isOpenLight)),
    reachedBy: sources.flatMap((source) => {
      const light = heldLightOf(source);
      return light ? [{ light, declared: source.holder?.actor?.uuid === creature?.system.with.holder }] : [];
    }),
  };
}

/** The groups that the light on the map makes at this moment. */
function groupsByLight(combat: Combat.Implementation): InitiativeGroup[] {
  return formGroups(
    combat.combatants.contents.map(combatantInputOf),
    (holder) => creatureOf(holderToken(holder))?.system.groupOrder ?? [],
  );
}

/** A new round before any die is rolled for it. Round 1 keeps the dice thrown ahead of the combat. */
export function newRoundOrder(combat: Combat.Implementation, round: number): RoundOrder {
  const throws = (round <= 1 && combatFlags(combat).rounds?.[0]?.throws) || [];
  const initiative = { mode: options().initiative, groups: groupsByLight(combat), throws };
  return {
    ...initiative,
    groups: sortGroups(initiative),
    spent: ROUND_START,
    seconds: options().roundSeconds,
  };
}

/** The round as it stands, less those who have left and with those who have come. Before the combat, a forecast. */
export function currentRoundOrder(combat: Combat.Implementation): RoundOrder {
  if (combat.round < 1) return newRoundOrder(combat, 0);
  const standing = storedRoundOrder(combat) ?? { ...newRoundOrder(combat, combat.round), groups: [] };
  let groups = filterMembers(standing.groups, (id) => combat.combatants.has(id));
  const newcomers = combat.combatants.contents.flatMap((each) =>
    each.id && !groupOf(groups, each.id) && !joinedAfter(each, combat.round) ? [each.id] : [],
  );
  const byLight = newcomers.length > 0 ? groupsByLight(combat) : [];
  for (const id of newcomers) {
    const theirs = groupOf(byLight, id);
    if (theirs) groups = addLatecomer(groups, combat.turn ?? 0, id, theirs);
  }
  return { ...standing, groups };
}
