import { DataModel } from "./model";
import { color, flag, fraction, group, integer, number, text } from "./shorthand";

export class LightData extends DataModel {
  static defineSchema() {
    return {
      negative: flag(),
      priority: integer(0, { min: 0 }),
      alpha: fraction(0.5),
      angle: number(360, { min: 0, max: 360 }),
      bright: number(0, { min: 0 }),
      dim: number(0, { min: 0 }),
      color: color(),
      coloration: integer(1, { nullable: true }),
      attenuation: fraction(0.5),
      luminosity: fraction(0.5),
      saturation: number(),
      contrast: number(),
      shadows: fraction(0),
      animation: group({
        type: text(null, { blank: false }),
        speed: integer(5, { min: 0, max: 10 }),
        intensity: integer(5, { min: 1, max: 10 }),
        reverse: flag(),
      }),
      darkness: group({ min: fraction(0), max: fraction(1) }),
    };
  }
}
