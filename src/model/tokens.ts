import * as v from "valibot";
import { sceneLevelOf } from "../host/scene-levels";
import { distance, type Point } from "../rules/geometry";
import { sideOfDisposition, type Side } from "../rules/model/creature";
import { pixelsPerFoot } from "../rules/units";

/** Where the token is, not where its animation has got to. */
export function centerOf(token: TokenDocument.Implementation): Point {
  const { x, y, width, height, elevation } = token._source;
  return token.getCenterPoint({ x, y, width, height, elevation });
}

export function feetBetweenPoints(scene: Scene.Implementation, from: Point, to: Point): number {
  return distance(from, to) / pixelsPerFoot(scene.grid);
}

/** Centre to centre, less what either takes up beyond one space. Infinite across scenes and levels. */
export function feetBetweenTokens(a: TokenDocument.Implementation, b: TokenDocument.Implementation): number {
  const scene = a.parent;
  if (!scene || scene !== b.parent || sceneLevelOf(a) !== sceneLevelOf(b)) return Infinity;
  const extraSpaces = (Math.max(a.width, a.height, 1) + Math.max(b.width, b.height, 1)) / 2 - 1;
  const bulk = (extraSpaces * scene.grid.size) / pixelsPerFoot(scene.grid);
  return Math.max(0, feetBetweenPoints(scene, centerOf(a), centerOf(b)) - bulk);
}

export function sideOf(token: TokenDocument.Implementation): Side {
  return sideOfDisposition(token.disposition);
}

/** Everyone in a combat that has begun. */
export function combatantsInStartedCombats(): Combatant.Implementation[] {
  return game.combats.filter((combat) => combat.started).flatMap((combat) => combat.combatants.contents);
}

export const PointSchema = v.object({
  x: v.pipe(v.number(), v.finite()),
  y: v.pipe(v.number(), v.finite()),
});
