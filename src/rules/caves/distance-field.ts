import { contours } from "d3-contour";
import simplify from "simplify-js";
import type { Point } from "../geometry";
import { areaOf, type Box } from "./geometry";
import type { MapSize } from "./plan";

const SAMPLES_PER_SQUARE = 4;
/** Rock is only measured this deep. */
export const BEDROCK = -2.5;
/** How far an outline may stray from the field, in return for fewer walls. */
const TOLERANCE = 0.07;
const SPECK = 0.3;

const middleOf = (sample: number): number => (sample + 0.5) / SAMPLES_PER_SQUARE;

/** Roughly how far each point of the map is from a wall: positive in the open, negative in rock. */
export class DistanceField {
  readonly #columns: number;
  readonly #rows: number;
  readonly #values: number[];

  constructor({ width, height }: MapSize) {
    this.#columns = width * SAMPLES_PER_SQUARE;
    this.#rows = height * SAMPLES_PER_SQUARE;
    this.#values = new Array<number>(this.#columns * this.#rows).fill(BEDROCK);
  }

  at({ x, y }: Point): number {
    const [column, row] = [Math.floor(x * SAMPLES_PER_SQUARE), Math.floor(y * SAMPLES_PER_SQUARE)];
    if (column < 0 || column >= this.#columns) return BEDROCK;
    return this.#values[row * this.#columns + column] ?? BEDROCK;
  }

  /** Changes every sample in a box, except those still in bedrock unless `deep` is set. */
  rework(box: Box, change: (value: number, at: Point) => number, deep = false): void {
    const { left, top, right, bottom } = this.#samplesIn(box);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const value = this.#values[row * this.#columns + column] ?? BEDROCK;
        if (value === BEDROCK && !deep) continue;
        this.#values[row * this.#columns + column] = change(value, { x: middleOf(column), y: middleOf(row) });
      }
    }
  }

  /** Opens a disc. It has a loop of its own because a map takes thousands of them. */
  open({ x, y }: Point, radius: number, margin: number): void {
    const reach = radius + margin;
    const box = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
    const { left, top, right, bottom } = this.#samplesIn(box);
    const [values, columns] = [this.#values, this.#columns];
    for (let row = top; row < bottom; row++) {
      const dy = middleOf(row) - y;
      for (let column = left; column < right; column++) {
        const dx = middleOf(column) - x;
        const room = radius - Math.sqrt(dx * dx + dy * dy);
        if (room > (values[row * columns + column] ?? BEDROCK)) values[row * columns + column] = room;
      }
    }
  }

  #samplesIn({ left, top, right, bottom }: Box): Box {
    const sample = (at: number, count: number): number =>
      Math.max(0, Math.min(count, Math.round(at * SAMPLES_PER_SQUARE)));
    return {
      left: sample(left, this.#columns),
      top: sample(top, this.#rows),
      right: sample(right, this.#columns),
      bottom: sample(bottom, this.#rows),
    };
  }

  /** Each separate open space as closed rings: its rim, then the rock that stands within it. */
  outlines(): Point[][][] {
    const { coordinates } = contours().size([this.#columns, this.#rows]).contour(this.#values, 0);
    const toPoint = ([x = 0, y = 0]: number[]): Point => ({
      x: x / SAMPLES_PER_SQUARE,
      y: y / SAMPLES_PER_SQUARE,
    });
    return coordinates.map((rings) =>
      rings
        .map((ring) => simplify(ring.map(toPoint), TOLERANCE, true).slice(1))
        .filter((ring) => areaOf(ring) > SPECK),
    );
  }
}
