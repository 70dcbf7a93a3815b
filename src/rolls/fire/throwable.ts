import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse } from "../../host/refusal";
import { hasOpenFlame } from "../../lamps/ignite";
import { isCreature, isItemType, isLamp, type PhysicalItem } from "../../model/document-types";
import { feetBetweenTokens } from "../../model/tokens";
import type { Point } from "../../rules/geometry";
import { areNeighbours, THROW_RANGE, THROWN_FIRES, type ThrownFire } from "../../rules/rolls/fire";
import { whyCannotReach } from "../aim";
import { whyCannotAct } from "../plan";

/** A throw at tokens, in the order that they save, or at a square. */
export interface FireThrow {
  thrower: TokenDocument.Implementation;
  item: PhysicalItem;
  targets: TokenDocument.Implementation[];
  square: Point | null;
}

export function thrownFireOf(item: PhysicalItem): ThrownFire {
  if (isItemType(item, "gear") && item.system.use === "firebomb") return "firebomb";
  return isLamp(item) && item.system.traits.spillsOil
    ? "lantern"
    : refuse("LAMPBEARER.Rolls.Fire.notThrowable");
}

/** Why there is nothing to throw, or nowhere to throw it. */
export function whyCannotThrow({ item, targets, square }: FireThrow): string | null {
  if (item.system.quantity === 0) return t("LAMPBEARER.Rolls.Fire.gone");
  if (isLamp(item) && !item.system.isBurning()) return t("LAMPBEARER.Rolls.Fire.unlit");
  return square || targets.length > 0 ? null : t("LAMPBEARER.Rolls.Fire.noAim");
}

/** What the rules have against a throw. A GM may overrule it. */
export function whyThrowIsForbidden({ thrower, item, targets, square }: FireThrow): string | null {
  const fire = thrownFireOf(item);
  const { mostTargets } = THROWN_FIRES[fire];
  const { reach } = options();
  const unable = isCreature(thrower.actor) && whyCannotAct({ creature: thrower.actor });
  if (unable) return unable;
  if (fire === "firebomb" && !hasOpenFlame(thrower)) return t("LAMPBEARER.Rolls.Fire.noFlame");
  if (targets.length > mostTargets) return plural("LAMPBEARER.Rolls.Fire.tooMany", mostTargets);
  for (const aimedAt of square ? [square] : targets) {
    const outOfReach = whyCannotReach(thrower, aimedAt, { range: THROW_RANGE });
    if (outOfReach) return outOfReach;
  }
  const together = areNeighbours(targets, (a, b) => feetBetweenTokens(a, b) <= reach);
  return together ? null : t("LAMPBEARER.Rolls.Fire.scattered", { reach });
}
