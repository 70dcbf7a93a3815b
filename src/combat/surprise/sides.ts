import { creatureInLight } from "../../light/creature-light";
import { illuminationOf } from "../../light/illumination";
import { isPerson } from "../../model/document-types";
import { delveState } from "../../party/delve-state";
import type { SurpriseSide } from "../../rules/combat/surprise";
import { isAtLeast } from "../../rules/light/levels";
import { SIDES, type Side } from "../../rules/model/creature";
import { movesBlind } from "../../rules/party/time-in-dark";
import { creatureOf, sideOfCombatant } from "../combatants";

export function undefeatedOnSide(
  side: Side,
  combatants: Combatant.Implementation[],
): Combatant.Implementation[] {
  return combatants.filter((each) => !each.isDefeated && sideOfCombatant(each) === side);
}

function isLitByOwnSide({ token }: Combatant.Implementation, side: Side): boolean {
  const lights = token ? illuminationOf(token).reachedBy : [];
  return lights.some(
    ({ source, level }) =>
      (source.kind === "lamp" || source.kind === "handSet") &&
      source.side === side &&
      isAtLeast(level, "normal"),
  );
}

function needsNoLight(combatant: Combatant.Implementation): boolean {
  const sight = creatureOf(combatant)?.system.sight;
  return sight === "darkSeeing" || sight === "eyeless";
}

export function surpriseSidesOf(combatants: Combatant.Implementation[]): SurpriseSide[] {
  return SIDES.flatMap((side) => {
    const members = undefeatedOnSide(side, combatants);
    if (members.length === 0) return [];
    return {
      side,
      showsLight: members.some((each) => isLitByOwnSide(each, side)),
      seesInDark: members.some(needsNoLight),
    };
  });
}

/** The party's pace, if it is hurrying with someone who cannot see and with no light to follow. */
export function hasteInDark(combat: Combat.Implementation): "full" | "running" | null {
  const pace = delveState().going.pace;
  if (pace !== "full" && pace !== "running") return null;
  const party = undefeatedOnSide("friendly", combat.turns).flatMap((each) => {
    const creature = creatureOf(each);
    return isPerson(creature) && each.token ? [creatureInLight(creature, each.token)] : [];
  });
  return party.some(movesBlind) && party.every(({ exposure }) => exposure === "dark") ? pace : null;
}
