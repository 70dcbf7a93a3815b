export interface Point {
  x: number;
  y: number;
}

export type Segment = readonly [Point, Point];

/** Keeps what lies exactly on an edge inside it. */
const SLACK = 1e-6;

/** Where a point lies as seen from `from`, facing `toward`: how far ahead, and how far to the right. */
function sighting(from: Point, toward: Point, point: Point): { ahead: number; aside: number } {
  const facing = Math.atan2(toward.y - from.y, toward.x - from.x);
  const [dx, dy] = [point.x - from.x, point.y - from.y];
  return {
    ahead: dx * Math.cos(facing) + dy * Math.sin(facing),
    aside: dy * Math.cos(facing) - dx * Math.sin(facing),
  };
}

/** Within the 90° that face `toward`. */
export function isInFrontArc(from: Point, toward: Point, point: Point): boolean {
  const { ahead, aside } = sighting(from, toward, point);
  return Math.abs(aside) <= ahead + SLACK;
}

/** Whether a line from `from` through `toward` and on passes through a body. */
export function isOnLine(from: Point, toward: Point, body: Point & { radius: number }): boolean {
  const { ahead, aside } = sighting(from, toward, body);
  return ahead > 0 && Math.abs(aside) <= body.radius + SLACK;
}

/** How far a line from `from` through `toward` runs before it meets a wall; `Infinity` if it meets none. */
export function distanceToWall(from: Point, toward: Point, walls: readonly Segment[]): number {
  return walls.reduce((nearest, [start, end]) => {
    const [a, b] = [sighting(from, toward, start), sighting(from, toward, end)];
    const passesBy = Math.min(a.aside, b.aside) > SLACK || Math.max(a.aside, b.aside) < -SLACK;
    if (passesBy || Math.abs(a.aside - b.aside) < SLACK) return nearest;
    const ahead = a.ahead + ((b.ahead - a.ahead) * a.aside) / (a.aside - b.aside);
    return ahead > SLACK ? Math.min(nearest, ahead) : nearest;
  }, Infinity);
}

export function isWallWithin(from: Point, distance: number, walls: readonly Segment[]): boolean {
  return walls.some(([start, end]) => {
    const { ahead, aside } = sighting(start, end, from);
    const beyondEnds = Math.max(0, -ahead, ahead - Math.hypot(end.x - start.x, end.y - start.y));
    return Math.hypot(beyondEnds, aside) <= distance;
  });
}

/** The point `distance` away from `from`, after turning from `toward` by some degrees to the right. */
export function pointAlong(from: Point, toward: Point, distance: number, degrees = 0): Point {
  const angle = Math.atan2(toward.y - from.y, toward.x - from.x) + (degrees * Math.PI) / 180;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"] as const;

/** The nearest of eight directions, with north at the top of the map. */
export function compassPoint(from: Point, to: Point): (typeof COMPASS)[number] {
  return COMPASS.at(Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4))) ?? "e";
}
