import { color, fraction, group, image, integer, name, number, object } from "../data/shorthand";
import { CanvasDocument } from "./canvas-document";

export class Level extends CanvasDocument {
  static documentName = "Level";
  static _fields() {
    return {
      name: name(),
      elevation: group({ bottom: number(0, { nullable: true }), top: number(20, { nullable: true }) }),
      background: group({
        src: image(),
        color: color("#999999"),
        tint: color("#ffffff"),
        alphaThreshold: fraction(0.75),
      }),
      foreground: object(),
      fog: object(),
      textures: object(),
      visibility: object(),
      sort: integer(),
    };
  }
  prepareBaseData() {
    const { bottom, top } = this._source.elevation;
    this.elevation = {
      bottom: bottom ?? -Infinity,
      top: top ?? Infinity,
      base: bottom ?? Math.min(top ?? 0, 0),
    };
  }
}
