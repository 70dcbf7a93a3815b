import { isDefeated } from "../../data/conditions";
import { isCreature } from "../../data/kinds";
import type { AttackArea } from "../../data/roll-flags";
import { movementWallsOf } from "../../documents/reach";
import { centerOf, feetApart, type Point } from "../../documents/tokens";
import { sceneLevelOf } from "../../host/token-level";
import {
  distanceToWall,
  isInFrontArc,
  isOnLine,
  isWallWithin,
  pointAlong,
  type Segment,
} from "../../rules/fighting/geometry";
import { pixelsPerFoot } from "../../rules/units";

type Token = TokenDocument.Implementation;

function scaleOf({ parent }: Token): { space: number; foot: number } {
  return parent ? { space: parent.grid.size, foot: pixelsPerFoot(parent.grid) } : { space: 1, foot: 1 };
}

/** What stops a blow or a missile: a wall that can be neither walked nor seen through. */
function missileWallsOf(token: Token): Segment[] {
  return movementWallsOf(token)
    .filter((wall) => wall.sight !== 0)
    .map(({ c: [x0, y0, x1, y1] }) => [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ]);
}

export function isWallNear(token: Token, feet: number): boolean {
  return isWallWithin(centerOf(token), feet * scaleOf(token).foot, missileWallsOf(token));
}

/** Where something sent from a token comes down: at the point, or just short of the first wall on the way. */
export function landingPoint(token: Token, point: Point): Point {
  const from = centerOf(token);
  const clear = distanceToWall(from, point, missileWallsOf(token));
  if (clear >= Math.hypot(point.x - from.x, point.y - from.y)) return point;
  return pointAlong(from, point, Math.max(0, clear - scaleOf(token).space / 2));
}

export function isClearTo(token: Token, point: Point): boolean {
  return landingPoint(token, point) === point;
}

export function isWallBetween(token: Token, other: Token): boolean {
  return !isClearTo(token, centerOf(other));
}

function isInArea(attacker: Token, { shape, toward, feet }: AttackArea, token: Token): boolean {
  const center = centerOf(token);
  const { space } = scaleOf(token);
  if (shape === "square") {
    const covers = (offset: number, spaces: number): boolean =>
      Math.abs(offset) < (Math.max(1, spaces) * space) / 2;
    return covers(toward.x - center.x, token.width) && covers(toward.y - center.y, token.height);
  }
  if (feetApart(attacker, token) > feet) return false;
  if (shape === "arc") return isInFrontArc(centerOf(attacker), toward, center);
  const radius = (Math.max(token.width, token.height) * space) / 2;
  return shape === "circle" || isOnLine(centerOf(attacker), toward, { ...center, radius });
}

/** The standing creatures that an attack could meet, nearest first. The hidden are among them. */
export function creaturesInArea(attacker: Token, sweep: AttackArea): Token[] {
  return (attacker.parent?.tokens.contents ?? [])
    .filter(({ actor }) => isCreature(actor) && !isDefeated(actor))
    .filter((token) => token !== attacker && sceneLevelOf(token) === sceneLevelOf(attacker))
    .filter((token) => isInArea(attacker, sweep, token) && !isWallBetween(attacker, token))
    .sort((a, b) => feetApart(attacker, a) - feetApart(attacker, b));
}
