import { inPolygon } from "visibility-polygon";
import { v14 } from "../core/generation";
import { RegionBehaviorType } from "../data/model";
import {
  choice,
  color,
  flag,
  fraction,
  group,
  integer,
  levels,
  list,
  name,
  number,
  object,
  text,
  typed,
} from "../data/shorthand";
import { Document } from "./document";
import { CanvasDocument } from "./canvas-document";

export const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, index) => flat.slice(2 * index, 2 * index + 2));

const CONTAINS = {
  rectangle: ({ x, y, width, height }, point) =>
    point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height,
  circle: ({ x, y, radius }, point) => Math.hypot(point.x - x, point.y - y) <= radius,
  ellipse: ({ x, y, radiusX, radiusY }, point) =>
    Math.hypot((point.x - x) / radiusX, (point.y - y) / radiusY) <= 1,
  polygon: ({ points }, { x, y }) => inPolygon([x, y], pairs(points)),
};

export class RegionDocument extends CanvasDocument {
  static documentName = "Region";
  static _fields() {
    return {
      name: name(),
      color: color("#8888ff"),
      shapes: list(),
      visibility: integer(),
      locked: flag(),
      elevation: group({ bottom: number(null), top: number(null), ...v14({ topInclusive: flag() }) }),
      ...levels(),
      ...v14({ hidden: flag() }),
    };
  }

  testPoint(point) {
    if (typeof point.elevation !== "number") throw new Error("Region#testPoint needs an elevation.");
    const { bottom, top, topInclusive = true } = this.elevation;
    if (point.elevation < (bottom ?? -Infinity) || point.elevation > (top ?? Infinity)) return false;
    if (point.elevation === top && !topInclusive) return false;
    if (this.shapes.some(({ rotation }) => rotation))
      throw new Error("The stand-in has no rotated region shapes.");
    const last = this.shapes.findLast((shape) => CONTAINS[shape.type](shape, point));
    return last !== undefined && !last.hole;
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";
  static _fields() {
    return { name: text(), ...typed("RegionBehavior"), disabled: flag(), _stats: object() };
  }
  get region() {
    return this.parent;
  }
  get scene() {
    return this.parent?.parent ?? null;
  }
  get active() {
    return !this.disabled && !this.parent.hidden;
  }
}

export class AdjustDarknessLevelRegionBehaviorType extends RegionBehaviorType {
  static defineSchema() {
    return { mode: choice([0, 1, 2]), modifier: fraction(0) };
  }
}
