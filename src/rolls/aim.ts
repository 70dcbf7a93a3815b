import { t } from "../host/i18n";
import { illuminationOf } from "../light/illumination";
import { isShownToUser, shownName } from "../light/secrecy";
import { isCreature } from "../model/document-types";
import { centerOf, feetBetweenPoints, feetBetweenTokens } from "../model/tokens";
import { hasClearLine } from "../model/walls";
import { compassPoint, type Point } from "../rules/geometry";
import { isAtLeast } from "../rules/light/levels";
import type { TargetLight } from "../rules/rolls/missiles";
import type { RollContext } from "./plan";

/** A token or a square that is aimed at. */
export interface Aim {
  target: TokenDocument.Implementation | null;
  point: Point;
  /** Null when the one rolling has no token on that map. */
  feet: number | null;
}

/** The creatures that this user has targeted, in the order they did so. One that slips out of sight is lost. */
export function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets]
    .map((token) => token.document)
    .filter((token) => isCreature(token.actor) && isShownToUser(token));
}

/** Whole feet, so that what is shown is what is compared. */
function feetTo(
  from: TokenDocument.Implementation | null,
  to: TokenDocument.Implementation | Point,
): number | null {
  if (!from?.parent) return null;
  const feet =
    to instanceof TokenDocument
      ? feetBetweenTokens(from, to)
      : feetBetweenPoints(from.parent, centerOf(from), to);
  return Number.isFinite(feet) ? Math.round(feet) : null;
}

export function aimOf({ token, choices: { square } }: RollContext): Aim | null {
  if (square && token) return { target: null, point: square, feet: feetTo(token, square) };
  const target = targetedTokens().find((each) => each !== token);
  return target ? { target, point: centerOf(target), feet: feetTo(token, target) } : null;
}

/**
 * The one test of walls and distance, for every attack, spell and throw. A GM may overrule it.
 * What has a range and is sent at a square flies as far as the first wall, so only its distance can be against it.
 */
export function whyCannotReach(
  from: TokenDocument.Implementation | null,
  to: TokenDocument.Implementation | Point,
  limit: { reach: number } | { range: number },
): string | null {
  if (!from) return null;
  const feet = feetTo(from, to);
  if (feet === null) return t("LAMPBEARER.Rolls.elsewhere");
  if ("reach" in limit && feet > limit.reach) return t("LAMPBEARER.Rolls.outOfReach", limit);
  if ("range" in limit && feet > limit.range) return t("LAMPBEARER.Rolls.outOfRange", limit);
  const isClear =
    to instanceof TokenDocument
      ? hasClearLine(from, centerOf(to))
      : "range" in limit || hasClearLine(from, to);
  return isClear ? null : t("LAMPBEARER.Rolls.walled");
}

/** "30 ft north-east". */
export function bearingText(from: TokenDocument.Implementation, point: Point): string {
  return t("LAMPBEARER.Rolls.Aim.bearing", {
    feet: feetTo(from, point) ?? 0,
    direction: t(`LAMPBEARER.Rolls.Compass.${compassPoint(centerOf(from), point)}`),
  });
}

export function aimText({ token }: RollContext, aim: Aim | null): string {
  if (aim?.target) {
    const name = shownName(aim.target);
    return aim.feet === null ? name : t("LAMPBEARER.Rolls.Aim.target", { name, feet: aim.feet });
  }
  if (!aim || !token) return t("LAMPBEARER.Rolls.Aim.none");
  return t("LAMPBEARER.Rolls.Aim.square", { bearing: bearingText(token, aim.point) });
}

export function targetLightOf(token: TokenDocument.Implementation): TargetLight {
  const { level, exposure, inMagicalDarkness, ambient, reachedBy } = illuminationOf(token);
  const sources = reachedBy.filter((each) => isAtLeast(each.level, "normal")).map(({ source }) => source);
  const byCarriedLampsAlone =
    !isAtLeast(ambient, "normal") &&
    sources.length > 0 &&
    sources.every((source) => source.kind === "lamp" && isCreature(source.token?.actor));
  const carriedLampRadius = byCarriedLampsAlone ? Math.max(...sources.map((each) => each.outerRadius)) : null;
  return { level, exposure, inMagicalDarkness, carriedLampRadius };
}
