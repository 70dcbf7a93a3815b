import { t } from "../../../host/i18n";
import { options } from "../../../host/options";
import {
  aimLimit,
  RANGE_BANDS,
  rangeBand,
  rangeModifier,
  type AimLimit,
} from "../../../rules/fighting/missiles";
import { BLIND_SHOT, canBackstab } from "../../../rules/fighting/ticks";
import { takesDarkPenalties } from "../../../rules/modifiers";
import type { Offer } from "../../../rules/rolls/offers";
import { markOf, type Aim } from "../aim";
import { isOverruled, pickerOf, type Picker, type Roller } from "../plan";
import type { Arms } from "./weapon";

/** What distance and light make of an attack before any die is rolled. */
export interface Approach {
  manner: "melee" | "blindSwing" | "missile" | "blindShot";
  offers: Offer[];
  pickers: Picker[];
  notices: string[];
  forbidden: string | null;
  /** Whether the rules limit this attack, so that a GM has something to overrule. */
  isLimited: boolean;
}

function meleeApproach(roller: Roller, arms: Arms, aim: Aim | null): Approach {
  const reach = Math.max(options().reach, arms.length);
  const isFar = (aim?.feet ?? 0) > reach;
  const tooFar = t("LAMPBEARER.Rolls.Attack.outOfReach", { reach });
  const isBlind = takesDarkPenalties(roller.who, options());
  const risk = t(options().harsh ? "LAMPBEARER.Rolls.Attack.mayStray" : "LAMPBEARER.Rolls.Attack.mayMistake");
  // Tokens often lag the story, so a far target is only remarked on. A far square would be a free look at it.
  const isLimited = isFar && !aim?.target;
  return {
    manner: isBlind ? "blindSwing" : "melee",
    offers: [],
    pickers: [],
    notices: [
      ...(isFar && !isLimited ? [tooFar] : []),
      ...(isBlind && roller.token ? [risk] : []),
      ...(canBackstab(roller.who) ? [] : [t("LAMPBEARER.Rolls.Attack.noBackstab")]),
    ],
    forbidden: isLimited && !isOverruled(roller) ? tooFar : null,
    isLimited,
  };
}

/** The limit that keeps this shot from being aimed, if any does. */
function brokenLimit(
  { who }: Roller,
  aim: Aim | null,
): { feet: number; cause: AimLimit["cause"] | "square" } | null {
  if (!aim?.feet) return null;
  const limit = aim.target
    ? aimLimit(who, markOf(aim.target), options())
    : ({ feet: options().reach, cause: "square" } as const);
  return limit && aim.feet > limit.feet ? limit : null;
}

function missileApproach(roller: Roller, { range }: Arms, aim: Aim | null): Approach {
  const feet = aim?.feet ?? null;
  const picked = RANGE_BANDS.find((band) => band === roller.choices.picks["range"]) ?? "medium";
  const band = feet === null ? picked : rangeBand(range, feet);
  const limit = brokenLimit(roller, aim);
  const overruled = isOverruled(roller);
  const isBlind = limit !== null && !overruled;
  return {
    manner: isBlind ? "blindShot" : "missile",
    offers: [rangeModifier(band ?? "long"), ...(isBlind ? [BLIND_SHOT] : [])],
    pickers: feet === null ? [pickerOf("range", RANGE_BANDS, picked)] : [],
    notices:
      isBlind && band
        ? [
            t(`LAMPBEARER.Rolls.Limit.${limit.cause}`, { feet: limit.feet }),
            t("LAMPBEARER.Rolls.Attack.mayShootBlind"),
          ]
        : [],
    forbidden: band || overruled ? null : t("LAMPBEARER.Rolls.outOfRange", { range: range.long }),
    isLimited: limit !== null || band === null,
  };
}

/** A weapon that can be swung or thrown is thrown at whatever is out of reach, unless the roller says otherwise. */
export function approachOf(roller: Roller, arms: Arms, aim: Aim | null): Approach {
  if (arms.range.long === 0) return meleeApproach(roller, arms, aim);
  if (!arms.melee) return missileApproach(roller, arms, aim);
  const use = roller.choices.picks["use"] ?? ((aim?.feet ?? 0) > options().reach ? "thrown" : "swung");
  const approach = (use === "thrown" ? missileApproach : meleeApproach)(roller, arms, aim);
  return { ...approach, pickers: [pickerOf("use", ["swung", "thrown"], use), ...approach.pickers] };
}
