import type { WallInput } from "./input";

const CELLS_PER_WALL = 3;
/** Long walls get coarser cells, so that on average each is filed in no more than about this many. */
const MOST_FILINGS_PER_WALL = 16;
/** The share of wall ends, at either side of the map, that may be strays. */
const STRAY_SHARE = 0.1;
/** About this many ends are enough to tell where the map is. */
const SAMPLE = 500;

/** Where a square grid of cells lies. */
interface GridLayout {
  left: number;
  top: number;
  /** Cells a side. */
  side: number;
  cellsPerPixel: number;
}

/** The span of these coordinates, less any that lie far from the rest: one stray wall must not stretch every cell. */
function spanOf(ends: Float64Array): [start: number, end: number] {
  // An odd stride meets both ends of walls.
  const stride = Math.floor(ends.length / SAMPLE) | 1;
  const sample = ends.filter((_end, index) => index % stride === 0).sort();
  const strays = Math.floor(sample.length * STRAY_SHARE);
  const [low = 0, high = 0] = [sample[strays], sample.at(-1 - strays)];
  let [start, end] = [low, high];
  for (const at of ends) {
    if (at < start && low - at <= high - low) start = at;
    if (at > end && at - high <= high - low) end = at;
  }
  return [start, end];
}

export function gridLayoutOf(walls: readonly WallInput[]): GridLayout {
  const [xs, ys] = [new Float64Array(2 * walls.length), new Float64Array(2 * walls.length)];
  walls.forEach(({ x0, y0, x1, y1 }, index) => {
    xs[2 * index] = x0;
    xs[2 * index + 1] = x1;
    ys[2 * index] = y0;
    ys[2 * index + 1] = y1;
  });
  const [[left, right], [top, bottom]] = [spanOf(xs), spanOf(ys)];
  const width = Math.max(right - left, bottom - top, 1);
  let widthsOfWall = 0;
  for (const { x0, y0, x1, y1 } of walls)
    widthsOfWall += Math.min(2, (Math.abs(x1 - x0) + Math.abs(y1 - y0)) / width);
  const finest = Math.sqrt(CELLS_PER_WALL * walls.length + 1);
  const side = Math.ceil(Math.min(finest, (MOST_FILINGS_PER_WALL * walls.length + 1) / widthsOfWall));
  return { left, top, side, cellsPerPixel: side / width };
}
