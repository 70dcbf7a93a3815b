import { options } from "../host/options";
import { isOnSceneLevelOf } from "../host/scene-levels";
import {
  distance,
  distanceToWall,
  isWallBetween,
  isWallWithin,
  pointAlong,
  type Point,
  type Segment,
} from "../rules/geometry";
import { pixelsPerFoot } from "../rules/units";
import { centerOf, feetBetweenTokens } from "./tokens";

const OPEN_DOOR = 1;

const NORMAL_SIGHT = 20;

/** A missile passes what can be seen through, such as bars. Sight passes terrain and windows. */
const STOPS = {
  movement: ({ move }: WallDocument.Implementation) => move !== 0,
  missiles: ({ move, sight }: WallDocument.Implementation) => move !== 0 && sight !== 0,
  sight: ({ sight }: WallDocument.Implementation) => sight === NORMAL_SIGHT,
};

/** The walls and shut doors on a token's scene level. */
function wallsStopping(what: keyof typeof STOPS, token: TokenDocument.Implementation): Segment[] {
  return (token.parent?.walls.contents ?? [])
    .filter((wall) => STOPS[what](wall) && wall.ds !== OPEN_DOOR && isOnSceneLevelOf(token, wall))
    .map(({ c: [x0, y0, x1, y1] }) => [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ]);
}

/** Near enough to touch, with no wall or shut door between. */
export function isWithinReach(a: TokenDocument.Implementation, b: TokenDocument.Implementation): boolean {
  return (
    feetBetweenTokens(a, b) <= options().reach &&
    !isWallBetween(centerOf(a), centerOf(b), wallsStopping("movement", a))
  );
}

/** The other tokens that one can touch, leaving out the hidden. */
export function tokensWithinReach(token: TokenDocument.Implementation): TokenDocument.Implementation[] {
  return (token.parent?.tokens.contents ?? []).filter(
    (other) => other !== token && !other.hidden && isWithinReach(token, other),
  );
}

/** Whether a blow, a missile or a spell can get from a token to a point. */
export function hasClearLine(token: TokenDocument.Implementation, point: Point): boolean {
  return !isWallBetween(centerOf(token), point, wallsStopping("missiles", token));
}

export function hasLineOfSight(token: TokenDocument.Implementation, point: Point): boolean {
  return !isWallBetween(centerOf(token), point, wallsStopping("sight", token));
}

export function isWallNear(token: TokenDocument.Implementation, feet: number): boolean {
  const pixels = feet * (token.parent ? pixelsPerFoot(token.parent.grid) : 1);
  return isWallWithin(centerOf(token), pixels, wallsStopping("missiles", token));
}

/** Where something sent from a token comes down: at the point, or just short of the first wall on the way. */
export function landingPoint(token: TokenDocument.Implementation, point: Point): Point {
  const from = centerOf(token);
  const clear = distanceToWall(from, point, wallsStopping("missiles", token));
  if (clear >= distance(from, point)) return point;
  return pointAlong(from, point, Math.max(0, clear - (token.parent?.grid.size ?? 0) / 2));
}
