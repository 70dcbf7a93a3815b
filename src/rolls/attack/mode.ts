import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { takesDarkPenalties } from "../../rules/light/modifiers";
import { BLIND_SHOT, canBackstab } from "../../rules/rolls/attacks";
import { aimLimit, RANGE_BANDS, rangeBand, rangeModifier, type AimLimit } from "../../rules/rolls/missiles";
import type { RollModifier } from "../../rules/rolls/roll-modifiers";
import { targetLightOf, whyCannotReach, type Aim } from "../aim";
import { isOverruled, selectOf, type RollContext, type RollSelect } from "../plan";
import type { WeaponStats } from "./weapon";

/** What distance and light make of an attack before any die is rolled. */
export interface AttackMode {
  kind: "melee" | "blindSwing" | "missile" | "blindShot";
  available: RollModifier[];
  selects: RollSelect[];
  notices: string[];
  /** What the rules have against it. */
  objection: string | null;
  /** Whether the rules limit this attack, so that a GM has something to overrule. */
  isLimited: boolean;
}

function reachOf({ length }: WeaponStats): number {
  return Math.max(options().reach, length);
}

function meleeMode(context: RollContext, weapon: WeaponStats, aim: Aim | null): AttackMode {
  const objection = aim && whyCannotReach(context.token, aim.target ?? aim.point, { reach: reachOf(weapon) });
  const isBlind = takesDarkPenalties(context.who, options());
  const risk = t(options().harsh ? "LAMPBEARER.Rolls.Attack.mayStray" : "LAMPBEARER.Rolls.Attack.mayMistake");

  return {
    kind: isBlind ? "blindSwing" : "melee",
    available: [],
    selects: [],
    notices: [
      ...(isBlind && context.token ? [risk] : []),
      ...(canBackstab(context.who) ? [] : [t("LAMPBEARER.Rolls.Attack.noBackstab")]),
    ],
    objection,
    isLimited: objection !== null,
  };
}

/** The limit that keeps this shot from being aimed, if any does. */
function brokenLimit(
  { who }: RollContext,
  aim: Aim | null,
): { feet: number; cause: AimLimit["cause"] | "square" } | null {
  if (!aim?.feet) return null;
  const limit = aim.target
    ? aimLimit(who, targetLightOf(aim.target), options())
    : ({ feet: options().reach, cause: "square" } as const);
  return limit && aim.feet > limit.feet ? limit : null;
}

function missileMode(context: RollContext, { range }: WeaponStats, aim: Aim | null): AttackMode {
  const feet = aim?.feet ?? null;
  const picked = RANGE_BANDS.find((band) => band === context.choices.selected["range"]) ?? "medium";
  const band = feet === null ? picked : rangeBand(range, feet);
  const limit = brokenLimit(context, aim);
  const isBlind = limit !== null && !isOverruled(context);
  const objection = aim && whyCannotReach(context.token, aim.target ?? aim.point, { range: range.long });
  return {
    kind: isBlind ? "blindShot" : "missile",
    available: [rangeModifier(band ?? "long"), ...(isBlind ? [BLIND_SHOT] : [])],
    selects: feet === null ? [selectOf("range", RANGE_BANDS, picked)] : [],
    notices:
      isBlind && !objection
        ? [
            t(`LAMPBEARER.Rolls.Limit.${limit.cause}`, { feet: limit.feet }),
            t("LAMPBEARER.Rolls.Attack.mayShootBlind"),
          ]
        : [],
    objection,
    isLimited: limit !== null || objection !== null,
  };
}

/** A weapon that can be swung or thrown is thrown at whatever is out of reach, unless the user says otherwise. */
export function attackModeOf(context: RollContext, weapon: WeaponStats, aim: Aim | null): AttackMode {
  if (weapon.range.long === 0) return meleeMode(context, weapon, aim);
  if (!weapon.melee) return missileMode(context, weapon, aim);
  const use = context.choices.selected["use"] ?? ((aim?.feet ?? 0) > reachOf(weapon) ? "thrown" : "swung");
  const mode = (use === "thrown" ? missileMode : meleeMode)(context, weapon, aim);
  return { ...mode, selects: [selectOf("use", ["swung", "thrown"], use), ...mode.selects] };
}
