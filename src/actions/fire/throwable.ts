import { isItemType, isLamp, type PhysicalItem } from "../../data/kinds";
import { feetApart, type Point } from "../../documents/tokens";
import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse } from "../../host/refusal";
import { areNeighbours, THROWN_FIRES, THROW_RANGE, type ThrownFire } from "../../rules/fighting/fire";
import { hasOpenFlame } from "../lamps/flame";
import { feetTo } from "../rolls/aim";
import { isWallBetween } from "../rolls/battlefield";

type Token = TokenDocument.Implementation;

/** A throw at tokens, in the order that they save, or at a square. */
export interface FireThrow {
  thrower: Token;
  thing: PhysicalItem;
  targets: Token[];
  spot: Point | null;
}

export function thrownFireOf(item: PhysicalItem): ThrownFire {
  if (isItemType(item, "gear") && item.system.use === "firebomb") return "firebomb";
  return isLamp(item) && item.system.kind === "lantern"
    ? "lantern"
    : refuse("LAMPBEARER.Rolls.Fire.notThrowable");
}

/** Why there is nothing to throw, or nowhere to throw it. */
export function whyCannotThrow({ thing: item, targets, spot }: FireThrow): string | null {
  if (item.system.quantity === 0) return t("LAMPBEARER.Rolls.Fire.gone");
  if (isLamp(item) && !item.system.isBurning()) return t("LAMPBEARER.Rolls.Fire.unlit");
  return spot || targets.length > 0 ? null : t("LAMPBEARER.Rolls.Fire.noAim");
}

/** What the rules have against a throw. A GM may overrule it. */
export function whyThrowIsForbidden({ thrower, thing: item, targets, spot }: FireThrow): string | null {
  const fire = thrownFireOf(item);
  const { mostTargets } = THROWN_FIRES[fire];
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
