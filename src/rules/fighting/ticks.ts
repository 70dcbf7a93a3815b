import { feltStatus, takesDarkPenalties, type Circumstances } from "../modifiers";
import type { Options } from "../options";
import type { Offer } from "../rolls/offers";

const EASING = 2;

/** One penalty in place of every other for not seeing the mark. */
export const BLIND_SHOT: Offer = {
  cause: "blindShot",
  value: -4,
  replaces: ["dim", "dark", "blinded", "invisibleTarget"],
};

interface Stance {
  isMissile: boolean;
  targetIsInvisible: boolean;
}

export function canBackstab(who: Circumstances): boolean {
  return feltStatus(who) !== "dark";
}

/** The things about an attack that only the table knows. */
export function attackTicks(who: Circumstances, stance: Stance, options: Options): Offer[] {
  const offers: Offer[] = [{ cause: "unseenAttacker", value: 4, optional: true }];
  if (!stance.isMissile && canBackstab(who)) {
    offers.push({ cause: "backstab", value: 4, optional: true, replaces: ["unseenAttacker"] });
  }
  offers.push(
    { cause: "flank", value: 2, optional: true },
    { cause: "invisibleTarget", value: -4, optional: !stance.targetIsInvisible },
  );
  if (takesDarkPenalties(who, options)) {
    offers.push({ cause: "noticeableFoe", value: Math.min(EASING, options.darkPenalty), optional: true });
  }
  return offers;
}
