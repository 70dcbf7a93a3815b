import Flatbush from "flatbush";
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

const indexes = new WeakMap<
  Scene.Implementation,
  { walls: WallDocument.Implementation[]; boxes: Flatbush }
>();

export function forgetWalls(scene: Scene.Implementation | null): void {
  if (scene) indexes.delete(scene);
}

/** The walls that touch the box between two corners, so that a test costs the same on a map of any size. */
function wallsInBox(scene: Scene.Implementation | null, a: Point, b: Point): WallDocument.Implementation[] {
  if (!scene?.walls.size) return [];
  let index = indexes.get(scene);
  if (!index) {
    index = { walls: scene.walls.contents, boxes: new Flatbush(scene.walls.size) };
    for (const {
      c: [x0, y0, x1, y1],
    } of index.walls)
      index.boxes.add(...boxOf(x0, y0, x1, y1));
    index.boxes.finish();
    indexes.set(scene, index);
  }
  const { walls, boxes } = index;
  return boxes.search(...boxOf(a.x, a.y, b.x, b.y)).flatMap((found) => walls[found] ?? []);
}

function boxOf(x0: number, y0: number, x1: number, y1: number): [number, number, number, number] {
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

/** The walls and shut doors on a token's scene level, between two corners. */
function wallsStopping(
  what: keyof typeof STOPS,
  token: TokenDocument.Implementation,
  to: Point,
  from = centerOf(token),
): Segment[] {
  return wallsInBox(token.parent, from, to)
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
    !isWallBetween(centerOf(a), centerOf(b), wallsStopping("movement", a, centerOf(b)))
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
  return !isWallBetween(centerOf(token), point, wallsStopping("missiles", token, point));
}

export function hasLineOfSight(token: TokenDocument.Implementation, point: Point): boolean {
  return !isWallBetween(centerOf(token), point, wallsStopping("sight", token, point));
}

export function isWallNear(token: TokenDocument.Implementation, feet: number): boolean {
  const pixels = feet * (token.parent ? pixelsPerFoot(token.parent.grid) : 1);
  const { x, y } = centerOf(token);
  const walls = wallsStopping(
    "missiles",
    token,
    { x: x - pixels, y: y - pixels },
    { x: x + pixels, y: y + pixels },
  );
  return isWallWithin({ x, y }, pixels, walls);
}

/** Where something sent from a token comes down: at the point, or just short of the first wall on the way. */
export function landingPoint(token: TokenDocument.Implementation, point: Point): Point {
  const from = centerOf(token);
  const clear = distanceToWall(from, point, wallsStopping("missiles", token, point));
  if (clear >= distance(from, point)) return point;
  return pointAlong(from, point, Math.max(0, clear - (token.parent?.grid.size ?? 0) / 2));
}
