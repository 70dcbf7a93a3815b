import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse } from "../../host/refusal";
import { hasOpenFlame } from "../../lamps/ignite";
import { isItemType, isLamp, type PhysicalItem } from "../../model/document-types";
import { centerOf, feetApart } from "../../model/tokens";
import { hasClearLine } from "../../model/walls";
import type { Point } from "../../rules/geometry";
import { areNeighbours, THROW_RANGE, THROWN_FIRES, type ThrownFire } from "../../rules/rolls/fire";
import { feetTo } from "../aim";

/** A throw at tokens, in the order that they save, or at a square. */
export interface FireThrow {
  thrower: TokenDocument.Implementation;
  thing: PhysicalItem;
  targets: TokenDocument.Implementation[];
  spot: Point | null;
}

export function thrownFireOf(item: PhysicalItem): ThrownFire {
  if (isItemType(item, "gear") && item.system.use === "firebomb") return "firebomb";
  return isLamp(item) && item.system.traits.spillsOil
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
  if (targets.some((target) => !hasClearLine(thrower, centerOf(target))))
    return t("LAMPBEARER.Rolls.Fire.walled");
  const together = areNeighbours(targets, (a, b) => feetApart(a, b) <= reach);
  return together ? null : t("LAMPBEARER.Rolls.Fire.scattered", { reach });
}
