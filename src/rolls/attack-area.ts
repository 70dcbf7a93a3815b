import { sceneLevelOf } from "../host/scene-levels";
import { isDefeated } from "../model/conditions";
import { isCreature } from "../model/document-types";
import { centerOf, feetBetweenTokens } from "../model/tokens";
import { hasClearLine } from "../model/walls";
import { isInFrontArc, isOnLine } from "../rules/geometry";
import type { AttackArea } from "./flags";

function isInArea(
  attacker: TokenDocument.Implementation,
  { shape, toward, feet }: AttackArea,
  token: TokenDocument.Implementation,
): boolean {
  const center = centerOf(token);
  const space = token.parent?.grid.size ?? 0;
  if (shape === "square") {
    const covers = (offset: number, spaces: number): boolean =>
      Math.abs(offset) < (Math.max(1, spaces) * space) / 2;
    return covers(toward.x - center.x, token.width) && covers(toward.y - center.y, token.height);
  }
  if (feetBetweenTokens(attacker, token) > feet) return false;
  if (shape === "arc") return isInFrontArc(centerOf(attacker), toward, center);
  const radius = (Math.max(token.width, token.height) * space) / 2;
  return shape === "circle" || isOnLine(centerOf(attacker), toward, { ...center, radius });
}

/** The standing creatures that an attack could meet, nearest first. The hidden are among them. */
export function creaturesInArea(
  attacker: TokenDocument.Implementation,
  sweep: AttackArea,
): TokenDocument.Implementation[] {
  return (attacker.parent?.tokens.contents ?? [])
    .filter(({ actor }) => isCreature(actor) && !isDefeated(actor))
    .filter((token) => token !== attacker && sceneLevelOf(token) === sceneLevelOf(attacker))
    .filter((token) => isInArea(attacker, sweep, token) && hasClearLine(attacker, centerOf(token)))
    .sort((a, b) => feetBetweenTokens(attacker, a) - feetBetweenTokens(attacker, b));
}
