import { effectiveStatus, takesDarkPenalties, type CreatureInLight } from "../light/modifiers";
import type { Side } from "../model/creature";
import type { Options } from "../options";
import type { RollModifier } from "./roll-modifiers";

const EASING = 2;

/** One penalty in place of every other for not seeing the target. */
export const BLIND_SHOT: RollModifier = {
  cause: "blindShot",
  value: -4,
  replaces: ["dim", "dark", "blinded", "invisibleTarget"],
};

interface AttackSituation {
  isMissile: boolean;
  targetIsInvisible: boolean;
}

export function canBackstab(who: CreatureInLight): boolean {
  return effectiveStatus(who) !== "dark";
}

/** The things about an attack that only the table knows. */
export function optionalAttackModifiers(
  who: CreatureInLight,
  situation: AttackSituation,
  options: Options,
): RollModifier[] {
  const available: RollModifier[] = [{ cause: "unseenAttacker", value: 4, optional: true }];
  if (!situation.isMissile && canBackstab(who)) {
    available.push({ cause: "backstab", value: 4, optional: true, replaces: ["unseenAttacker"] });
  }
  available.push(
    { cause: "flank", value: 2, optional: true },
    { cause: "invisibleTarget", value: -4, optional: !situation.targetIsInvisible },
  );
  if (takesDarkPenalties(who, options)) {
    available.push({ cause: "noticeableFoe", value: Math.min(EASING, options.darkPenalty), optional: true });
  }
  return available;
}

/** A blind swing can go astray only when there is both a friend and a foe to mistake for each other. */
export function canHitWrongTarget(attacker: Side, inArc: readonly Side[]): boolean {
  return inArc.includes(attacker) && inArc.some((side) => side !== attacker);
}

/** Under harsh darkness, a bad enough miss strikes something else. */
export function isStrayBlow(hit: boolean, total: number): boolean {
  return !hit && total <= 0;
}
