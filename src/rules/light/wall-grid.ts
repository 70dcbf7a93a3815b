import { crossing, MISSES, STOPS } from "./crossing";
import type { Source, Wall } from "./input";

/** Keeps the grid small when a stray wall lies far off the map. */
const MOST_CELLS_A_SIDE = 512;
/** Pixels added round each wall, so that rounding never leaves it out of a cell it touches. */
const MARGIN = 0.01;
/** Terrain walls met within this share of a ray are one crossing: a joint, or a wall drawn twice. */
const SAME_CROSSING = 1e-9;

/** Walls filed by grid cell, so that a ray meets only those along its way. */
export class WallGrid {
  readonly #left: number;
  readonly #top: number;
  readonly #cellsPerPixel: number;
  readonly #columns: number;
  readonly #rows: number;
  /** Row by row, so that a run of cells in one row is one run of walls. */
  readonly #walls: Wall[] = [];
  /** Where each cell's walls begin. */
  readonly #starts: Int32Array;

  constructor(walls: readonly Wall[], space: number) {
    let [left, top, right, bottom] = [0, 0, 0, 0];
    for (const { x0, y0, x1, y1 } of walls) {
      left = Math.min(left, x0, x1);
      top = Math.min(top, y0, y1);
      right = Math.max(right, x0, x1);
      bottom = Math.max(bottom, y0, y1);
    }
    this.#left = left;
    this.#top = top;
    this.#cellsPerPixel = Math.min(1 / space, MOST_CELLS_A_SIDE / Math.max(right - left, bottom - top));
    this.#columns = Math.floor((right - left) * this.#cellsPerPixel) + 1;
    this.#rows = Math.floor((bottom - top) * this.#cellsPerPixel) + 1;

    const cells = new Array<Wall[] | undefined>(this.#columns * this.#rows);
    for (const wall of walls) for (const cell of this.#cellsOf(wall)) (cells[cell] ??= []).push(wall);
    this.#starts = new Int32Array(cells.length + 1);
    for (let cell = 0; cell < cells.length; cell++) {
      const filed = cells[cell];
      if (filed) for (const wall of filed) this.#walls.push(wall);
      this.#starts[cell + 1] = this.#walls.length;
    }
  }

  /** Whether walls stop this source's light short of the point. */
  stops(source: Source, x: number, y: number): boolean {
    const step = y < source.y ? -1 : 1;
    const lastRow = this.#row(y);
    const slope = (x - source.x) / (y - source.y);
    let terrain = MISSES;
    let entryColumn = this.#column(source.x);
    for (let row = this.#row(source.y); ; row += step) {
      const exitX =
        row === lastRow ? x : source.x + slope * (this.#rowTop(step > 0 ? row + 1 : row) - source.y);
      const exitColumn = this.#column(exitX);
      const first = this.#starts[row * this.#columns + Math.min(entryColumn, exitColumn)] ?? 0;
      const last = this.#starts[row * this.#columns + Math.max(entryColumn, exitColumn) + 1] ?? 0;
      for (let index = first; index < last; index++) {
        const along = crossing(this.#walls[index] as Wall, source, x, y);
        if (along === MISSES) continue;
        if (along === STOPS || (terrain !== MISSES && Math.abs(along - terrain) > SAME_CROSSING)) return true;
        terrain = along;
      }
      if (row === lastRow) return false;
      entryColumn = exitColumn;
    }
  }

  #cellsOf({ x0, y0, x1, y1 }: Wall): number[] {
    const cells = [];
    const xAt = (y: number): number => x0 + (x1 - x0) * Math.min(1, Math.max(0, (y - y0) / (y1 - y0)));
    const lastRow = this.#row(Math.max(y0, y1) + MARGIN);
    for (let row = this.#row(Math.min(y0, y1) - MARGIN); row <= lastRow; row++) {
      const from = y0 === y1 ? x0 : xAt(this.#rowTop(row) - MARGIN);
      const to = y0 === y1 ? x1 : xAt(this.#rowTop(row + 1) + MARGIN);
      const lastColumn = this.#column(Math.max(from, to) + MARGIN);
      for (let column = this.#column(Math.min(from, to) - MARGIN); column <= lastColumn; column++) {
        cells.push(row * this.#columns + column);
      }
    }
    return cells;
  }

  #column(x: number): number {
    return Math.min(this.#columns - 1, Math.max(0, (x - this.#left) * this.#cellsPerPixel)) | 0;
  }

  #row(y: number): number {
    return Math.min(this.#rows - 1, Math.max(0, (y - this.#top) * this.#cellsPerPixel)) | 0;
  }

  #rowTop(row: number): number {
    return this.#top + row / this.#cellsPerPixel;
  }
}
