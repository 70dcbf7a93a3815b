/** Cells a side. The grid wraps round, so it needs no bounds and never grows. */
const SIDE = 32;

/** Takes an item out of a list whose order does not matter. */
export function removeUnordered<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  const last = list.pop() as T;
  if (index < list.length) list[index] = last;
}

/** Cuts the plane into coarse cells, to find what is near a point without looking at everything. */
export class SpatialHash<Cell> {
  /** Every cell that has been asked for. */
  readonly used: Cell[] = [];
  readonly #cells = new Array<Cell | undefined>(SIDE * SIDE);
  readonly #cellsPerPixel: number;
  readonly #create: () => Cell;

  constructor(cellWidth: number, create: () => Cell) {
    this.#cellsPerPixel = 1 / cellWidth;
    this.#create = create;
  }

  at(x: number, y: number): Cell {
    return this.#cell(this.#line(x), this.#line(y));
  }

  /** Every cell that the square round this circle touches, once each. */
  around(x: number, y: number, radius: number): Cell[] {
    const left = this.#line(x - radius);
    const top = this.#line(y - radius);
    const right = Math.min(this.#line(x + radius), left + SIDE - 1);
    const bottom = Math.min(this.#line(y + radius), top + SIDE - 1);
    const cells = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) cells.push(this.#cell(column, row));
    }
    return cells;
  }

  #line(pixels: number): number {
    return Math.max(-(2 ** 29), Math.min(2 ** 29, Math.floor(pixels * this.#cellsPerPixel))) | 0;
  }

  #cell(column: number, row: number): Cell {
    const index = (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    let cell = this.#cells[index];
    if (!cell) this.used.push((cell = this.#cells[index] = this.#create()));
    return cell;
  }
}
