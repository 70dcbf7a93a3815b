import { breakIntersections, computeViewport, inPolygon } from "visibility-polygon";
import { crosses, distanceToWall, sideOf } from "../../shared/segments";

const SENSE = { NONE: 0, LIMITED: 10, PROXIMITY: 30, DISTANCE: 40 };
const DOOR_OPEN = 1;
/** visibility-polygon misbehaves when its origin lines up exactly with a corner. */
const NUDGE = [0.013, 0.007];

export const onViewedLevel = (document) => !canvas.level || document.includedInLevel(canvas.level);

export const isShut = (wall, sense) =>
  wall[sense] !== SENSE.NONE && !(wall.door && wall.ds === DOOR_OPEN) && onViewedLevel(wall);

/** What a point reaches, by `sense`, of a circle or cone. Distances are in pixels. */
export class PointSource {
  isPreview = false;
  #walls;
  #polygon;

  constructor(object, sense, data) {
    Object.assign(this, {
      object,
      sense,
      data: { angle: 360, rotation: 0, walls: true, externalRadius: 0, ...data },
    });
    Object.assign(this, {
      x: data.x,
      y: data.y,
      elevation: data.elevation,
      radius: Math.max(data.dim, data.bright),
    });
  }

  get active() {
    const { min = 0, max = 1 } = this.data.darkness ?? {};
    const level = canvas.scene.environment.darknessLevel;
    return !this.data.disabled && this.radius > 0 && level >= min && level <= max;
  }

  /** The cone's first and last angle, in radians clockwise from east. */
  get arc() {
    const { angle, rotation } = this.data;
    return [-1, 1].map((side) => ((rotation + 90 + (side * (angle || 360)) / 2) * Math.PI) / 180);
  }

  forgetWalls() {
    this.#walls = this.#polygon = undefined;
  }

  #isStoppedBy(wall) {
    const [side, distance] = [sideOf(wall.c, this), distanceToWall(wall.c, this)];
    if (side === 0 || distance > this.radius || (wall.dir === 1 && side > 0) || (wall.dir === 2 && side < 0))
      return false;
    const threshold = wall.threshold[this.sense] * canvas.dimensions.distancePixels;
    if (wall[this.sense] === SENSE.PROXIMITY && threshold)
      return distance - this.data.externalRadius >= threshold;
    if (wall[this.sense] === SENSE.DISTANCE && threshold)
      return distance + this.data.externalRadius <= threshold;
    return true;
  }

  get #obstacles() {
    const all = () =>
      this.data.walls
        ? canvas.scene.walls.filter((wall) => isShut(wall, this.sense) && this.#isStoppedBy(wall))
        : [];
    return (this.#walls ??= Object.groupBy(all(), (wall) =>
      wall[this.sense] === SENSE.LIMITED ? "limited" : "solid",
    ));
  }

  /** What solid walls leave of the square around the source. */
  get polygon() {
    if (this.#polygon) return this.#polygon;
    const segments = (this.#obstacles.solid ?? []).map(({ c }) => [c.slice(0, 2), c.slice(2)]);
    const corner = (sign) => [this.x + sign * (this.radius + 2), this.y + sign * (this.radius + 2)];
    return (this.#polygon = computeViewport(
      [this.x + NUDGE[0], this.y + NUDGE[1]],
      breakIntersections(segments),
      corner(-1),
      corner(1),
    ));
  }

  testPoint(point) {
    const distance = Math.hypot(point.x - this.x, point.y - this.y);
    const [first, last] = this.arc;
    const turn = 2 * Math.PI;
    const inCone =
      (((Math.atan2(point.y - this.y, point.x - this.x) - first) % turn) + turn) % turn <= last - first;
    if (distance > this.radius || (!inCone && distance > this.data.externalRadius)) return false;
    return (
      inPolygon([point.x, point.y], this.polygon) &&
      (this.#obstacles.limited ?? []).filter(({ c }) => crosses(this, point, c)).length < 2
    );
  }
}
