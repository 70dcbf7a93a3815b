import type { Point } from "../geometry";
import type { SourceInput, WallInput } from "./input";
import { MISSES, STOPS, wallCrossing } from "./wall-crossing";

const CELLS_PER_WALL = 3;
/** The share of a cell added round each wall, so that rounding never leaves it out of one that it touches. */
const MARGIN = 1e-4;
/** Terrain walls met within this share of a ray are one crossing: a joint, or a wall drawn twice. */
const SAME_CROSSING = 1e-9;
/** A cross product beyond this has its sign for certain, on any map under ten million pixels across. */
const SURE = 1;

/** The row or column at a position measured in cells. Whatever is off the grid counts as at its edge. */
function lineAt(position: number, lines: number): number {
  return position > 0 ? (position < lines ? position | 0 : lines - 1) : 0;
}

/** Walls filed by grid cell, so that a ray meets only those along its way. */
export class WallGrid {
  readonly #left: number;
  readonly #top: number;
  readonly #cellsPerPixel: number;
  /** Cells a side. */
  readonly #side: number;
  /** Row by row, so that a run of cells in one row is one run of walls. */
  readonly #walls: WallInput[];
  /** The same walls' ends, flat, to pass over most of them quickly. */
  readonly #ends: Float64Array;
  /** Where each cell's walls begin. */
  readonly #starts: Int32Array;

  constructor(walls: readonly WallInput[]) {
    let [left, top, right, bottom] = [0, 0, 1, 1];
    for (const { x0, y0, x1, y1 } of walls) {
      left = Math.min(left, x0, x1);
      top = Math.min(top, y0, y1);
      right = Math.max(right, x0, x1);
      bottom = Math.max(bottom, y0, y1);
    }
    this.#left = left;
    this.#top = top;
    this.#side = Math.ceil(Math.sqrt(CELLS_PER_WALL * walls.length + 1));
    this.#cellsPerPixel = this.#side / Math.max(right - left, bottom - top);

    const cells = Array.from({ length: this.#side ** 2 }, (): WallInput[] => []);
    for (const wall of walls) for (const cell of this.#cellsOf(wall)) cells[cell]?.push(wall);
    let filed = 0;
    this.#starts = Int32Array.from([0, ...cells.map((cell) => (filed += cell.length))]);
    this.#walls = cells.flat();
    this.#ends = new Float64Array(4 * filed);
    this.#walls.forEach(({ x0, y0, x1, y1 }, index) => this.#ends.set([x0, y0, x1, y1], 4 * index));
  }

  /** Whether walls stop this source's light short of the point. The engine's innermost loop. */
  stops(source: SourceInput, point: Point): boolean {
    const { x, y } = point;
    const { x: fromX, y: fromY } = source;
    const side = this.#side;
    const starts = this.#starts;
    const ends = this.#ends;
    const dx = x - fromX;
    const dy = y - fromY;
    const slope = dx / dy;
    const across = this.#across(fromX);
    const down = this.#down(fromY);
    const firstRow = lineAt(down, side);
    const lastRow = lineAt(this.#down(y), side);
    const step = lastRow < firstRow ? -1 : 1;
    let terrain = MISSES;
    let entry = lineAt(across, side);
    for (let row = firstRow; ; row += step) {
      const border = step > 0 ? row + 1 : row;
      const exit = lineAt(row === lastRow ? this.#across(x) : across + slope * (border - down), side);
      const end = starts[row * side + Math.max(entry, exit) + 1] as number;
      for (let index = starts[row * side + Math.min(entry, exit)] as number; index < end; index++) {
        const at = 4 * index;
        const first = dx * ((ends[at + 1] as number) - fromY) - dy * ((ends[at] as number) - fromX);
        const second = dx * ((ends[at + 3] as number) - fromY) - dy * ((ends[at + 2] as number) - fromX);
        if (first > SURE ? second > SURE : first < -SURE && second < -SURE) continue;
        const along = wallCrossing(this.#walls[index] as WallInput, source, point);
        if (along === MISSES) continue;
        if (along === STOPS || (terrain !== MISSES && Math.abs(along - terrain) > SAME_CROSSING)) return true;
        terrain = along;
      }
      if (row === lastRow) return false;
      entry = exit;
    }
  }

  #cellsOf(wall: WallInput): number[] {
    const side = this.#side;
    const [x0, x1] = [this.#across(wall.x0), this.#across(wall.x1)];
    const [y0, y1] = [this.#down(wall.y0), this.#down(wall.y1)];
    const cells = [];
    const lastRow = lineAt(Math.max(y0, y1) + MARGIN, side);
    for (let row = lineAt(Math.min(y0, y1) - MARGIN, side); row <= lastRow; row++) {
      // A level wall divides by zero here, and so runs from its start to its end.
      const from = x0 + (x1 - x0) * Math.min(1, Math.max(0, (row - 2 * MARGIN - y0) / (y1 - y0)));
      const to = x0 + (x1 - x0) * Math.min(1, Math.max(0, (row + 1 + 2 * MARGIN - y0) / (y1 - y0)));
      const lastColumn = lineAt(Math.max(from, to) + MARGIN, side);
      for (let column = lineAt(Math.min(from, to) - MARGIN, side); column <= lastColumn; column++) {
        cells.push(row * side + column);
      }
    }
    return cells;
  }

  #across(x: number): number {
    return (x - this.#left) * this.#cellsPerPixel;
  }

  #down(y: number): number {
    return (y - this.#top) * this.#cellsPerPixel;
  }
}
