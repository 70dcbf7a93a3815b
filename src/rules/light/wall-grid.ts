import type { Point } from "../geometry";
import { gridLayoutOf } from "./grid-layout";
import type { SourceInput, WallInput } from "./input";
import { MISSES, STOPS, wallCrossing } from "./wall-crossing";
import { STEPS, type WorkMeter } from "./work";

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
  /** Shared by all that casts rays at these walls. There is none in play, where counting would slow each move. */
  readonly work: WorkMeter | undefined;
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

  constructor(walls: readonly WallInput[], work?: WorkMeter) {
    const { left, top, side, cellsPerPixel } = gridLayoutOf(walls);
    this.work = work;
    this.#left = left;
    this.#top = top;
    this.#side = side;
    this.#cellsPerPixel = cellsPerPixel;

    // Count each cell's walls, turn the counts into where the cells end, and fill them backwards.
    const filings = walls.map((wall) => ({ wall, cells: this.#cellsOf(wall) }));
    const starts = (this.#starts = new Int32Array(side ** 2 + 1));
    for (const { cells } of filings) for (const cell of cells) starts[cell] = (starts[cell] as number) + 1;
    let filed = 0;
    starts.forEach((count, cell) => (starts[cell] = filed += count));
    work?.add(STEPS.filing * (starts.length + filed));
    this.#walls = new Array<WallInput>(filed);
    const ends = (this.#ends = new Float64Array(4 * filed));
    for (const { wall, cells } of filings.reverse()) {
      const coordinates = Float64Array.of(wall.x0, wall.y0, wall.x1, wall.y1);
      for (const cell of cells) {
        const index = (starts[cell] = (starts[cell] as number) - 1);
        this.#walls[index] = wall;
        ends.set(coordinates, 4 * index);
      }
    }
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
    let passed = 0;
    let entry = lineAt(across, side);
    for (let row = firstRow; ; row += step) {
      const border = step > 0 ? row + 1 : row;
      const exit = lineAt(row === lastRow ? this.#across(x) : across + slope * (border - down), side);
      const end = starts[row * side + Math.max(entry, exit) + 1] as number;
      const start = starts[row * side + Math.min(entry, exit)] as number;
      for (let index = start; index < end; index++) {
        const at = 4 * index;
        const first = dx * ((ends[at + 1] as number) - fromY) - dy * ((ends[at] as number) - fromX);
        const second = dx * ((ends[at + 3] as number) - fromY) - dy * ((ends[at + 2] as number) - fromX);
        if (first > SURE ? second > SURE : first < -SURE && second < -SURE) continue;
        const along = wallCrossing(this.#walls[index] as WallInput, source, point);
        if (along === MISSES) continue;
        if (along === STOPS || (terrain !== MISSES && Math.abs(along - terrain) > SAME_CROSSING)) {
          this.work?.add(STEPS.ray + passed + index - start);
          return true;
        }
        terrain = along;
      }
      passed += 1 + end - start;
      if (row === lastRow) break;
      entry = exit;
    }
    this.work?.add(STEPS.ray + passed);
    return false;
  }

  #cellsOf(wall: WallInput): number[] {
    const side = this.#side;
    const [x0, x1] = [this.#across(wall.x0), this.#across(wall.x1)];
    const [y0, y1] = [this.#down(wall.y0), this.#down(wall.y1)];
    const cells = [];
    const lastRow = lineAt(Math.max(y0, y1) + MARGIN, side);
    for (let row = lineAt(Math.min(y0, y1) - MARGIN, side); row <= lastRow; row++) {
      // The first and last rows also hold whatever lies beyond them.
      const above = row === 0 ? -Infinity : row - 2 * MARGIN;
      const below = row === side - 1 ? Infinity : row + 1 + 2 * MARGIN;
      // A level wall divides by zero here, and so runs from its start to its end.
      const from = x0 + (x1 - x0) * Math.min(1, Math.max(0, (above - y0) / (y1 - y0)));
      const to = x0 + (x1 - x0) * Math.min(1, Math.max(0, (below - y0) / (y1 - y0)));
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
