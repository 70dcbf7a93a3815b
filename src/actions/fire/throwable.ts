import { isItemOf, isLamp, type Thing } from "../../data/kinds";
import { feetApart, type Point } from "../../documents/tokens";
import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse } from "../../host/refusal";
import { areNeighbours, FIRES, THROW_RANGE, type Fire } from "../../rules/fighting/fire";
import { hasOpenFlame } from "../lamps/flame";
import { feetTo } from "../rolls/aim";
import { isWallBetween } from "../rolls/battlefield";

type Token = TokenDocument.Implementation;

/** A throw at tokens, in the order that they save, or at a square. */
export interface Throw {
  thrower: Token;
  thing: Thing;
  targets: Token[];
  spot: Point | null;
}

export function fireOf(thing: Thing): Fire {
  if (isItemOf(thing, "gear") && thing.system.use === "firebomb") return "firebomb";
  return isLamp(thing) && thing.system.kind === "lantern"
    ? "lantern"
    : refuse("LAMPBEARER.Rolls.Fire.notThrowable");
}

/** Why there is nothing to throw, or nowhere to throw it. */
export function lackOf({ thing, targets, spot }: Throw): string | null {
  if (thing.system.quantity === 0) return t("LAMPBEARER.Rolls.Fire.gone");
  if (isLamp(thing) && !thing.system.isBurning()) return t("LAMPBEARER.Rolls.Fire.unlit");
  return spot || targets.length > 0 ? null : t("LAMPBEARER.Rolls.Fire.noAim");
}

/** What the rules have against a throw. A GM may overrule it. */
export function objectionTo({ thrower, thing, targets, spot }: Throw): string | null {
  const fire = fireOf(thing);
  const { mostTargets } = FIRES[fire];
  const { reach } = options();
  if (fire === "firebomb" && !hasOpenFlame(thrower)) return t("LAMPBEARER.Rolls.Fire.noFlame");
  if (targets.length > mostTargets) return plural("LAMPBEARER.Rolls.Fire.tooMany", mostTargets);
  if ((spot ? [spot] : targets).some((mark) => (feetTo(thrower, mark) ?? Infinity) > THROW_RANGE)) {
    return t("LAMPBEARER.Rolls.outOfRange", { range: THROW_RANGE });
  }
  if (targets.some((target) => isWallBetween(thrower, target))) return t("LAMPBEARER.Rolls.Fire.walled");
  const together = areNeighbours(targets, (a, b) => feetApart(a, b) <= reach);
  return together ? null : t("LAMPBEARER.Rolls.Fire.scattered", { reach });
}
