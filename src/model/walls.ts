import { options } from "../host/options";
import { isOnSceneLevelOf } from "../host/scene-levels";
import { distanceToWall, isWallWithin, pointAlong, type Point, type Segment } from "../rules/geometry";
import { pixelsPerFoot } from "../rules/units";
import { centerOf, feetApart } from "./tokens";

const OPEN_DOOR = 1;

/** The walls and shut doors on a token's level that stop movement. */
function movementWallsOf(token: TokenDocument.Implementation): WallDocument.Implementation[] {
  return (token.parent?.walls.contents ?? []).filter(
    (wall) => wall.move !== 0 && wall.ds !== OPEN_DOOR && isOnSceneLevelOf(token, wall),
  );
}

function isWalledOff(a: TokenDocument.Implementation, b: TokenDocument.Implementation): boolean {
  const [from, to] = [centerOf(a), centerOf(b)];
  return movementWallsOf(a).some((wall) => {
    const [x0, y0, x1, y1] = wall.c;
    return foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });
  });
}

/** Near enough to touch, with no wall or shut door between. */
export function isWithinReach(a: TokenDocument.Implementation, b: TokenDocument.Implementation): boolean {
  return feetApart(a, b) <= options().reach && !isWalledOff(a, b);
}

/** The other tokens that one can touch, leaving out the hidden. */
export function tokensWithinReach(token: TokenDocument.Implementation): TokenDocument.Implementation[] {
  return (token.parent?.tokens.contents ?? []).filter(
    (other) => other !== token && !other.hidden && isWithinReach(token, other),
  );
}

export function scaleOf({ parent }: TokenDocument.Implementation): { space: number; foot: number } {
  return parent ? { space: parent.grid.size, foot: pixelsPerFoot(parent.grid) } : { space: 1, foot: 1 };
}

/** What stops a blow or a missile: a wall that can be neither walked nor seen through. */
function missileWallsOf(token: TokenDocument.Implementation): Segment[] {
  return movementWallsOf(token)
    .filter((wall) => wall.sight !== 0)
    .map(({ c: [x0, y0, x1, y1] }) => [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ]);
}

export function isWallNear(token: TokenDocument.Implementation, feet: number): boolean {
  return isWallWithin(centerOf(token), feet * scaleOf(token).foot, missileWallsOf(token));
}

/** Where something sent from a token comes down: at the point, or just short of the first wall on the way. */
export function landingPoint(token: TokenDocument.Implementation, point: Point): Point {
  const from = centerOf(token);
  const clear = distanceToWall(from, point, missileWallsOf(token));
  if (clear >= Math.hypot(point.x - from.x, point.y - from.y)) return point;
  return pointAlong(from, point, Math.max(0, clear - scaleOf(token).space / 2));
}

export function isClearTo(token: TokenDocument.Implementation, point: Point): boolean {
  return landingPoint(token, point) === point;
}

export function isWallBetween(
  token: TokenDocument.Implementation,
  other: TokenDocument.Implementation,
): boolean {
  return !isClearTo(token, centerOf(other));
}
