import { crosses, distanceToWall } from "../shared/segments";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function layOut({ width = 4000, height = 3000, padding = 0.25 }, size) {
  const [left, top] = [width, height].map((side) => Math.ceil((side * padding) / size));
  const squares = new Map();
  for (let row = top; row < top + Math.max(1, Math.floor(height / size)); row++) {
    for (let column = left; column < left + Math.max(1, Math.floor(width / size)); column++) {
      const centre = { x: (column + 0.5) * size, y: (row + 0.5) * size };
      squares.set(`${column},${row}`, { column, row, centre, walls: [], lit: false });
    }
  }
  return squares;
}

function connect(squares, walls, size) {
  const span = (a, b) => [Math.floor(Math.min(a, b) / size) - 1, Math.floor(Math.max(a, b) / size) + 1];
  for (const wall of walls.filter(({ move }) => move !== 0)) {
    const [[x0, x1], [y0, y1]] = [span(wall.c[0], wall.c[2]), span(wall.c[1], wall.c[3])];
    for (const square of squares.values()) {
      if (square.column >= x0 && square.column <= x1 && square.row >= y0 && square.row <= y1)
        square.walls.push(wall);
    }
  }
  for (const square of squares.values()) {
    const around = STEPS.flatMap(([dx, dy]) => squares.get(`${square.column + dx},${square.row + dy}`) ?? []);
    const between = (other) => square.walls.filter(({ c }) => crosses(square.centre, other.centre, c));
    square.atEdge = around.length < STEPS.length;
    square.open = around.filter((other) => between(other).length === 0);
    square.passable = around.filter((other) => between(other).every(({ door }) => door));
  }
}

function light(squares, { lights = [], walls = [] }, pixelsPerUnit) {
  for (const source of lights) {
    const radius = Math.max(source.config?.dim ?? 0, source.config?.bright ?? 0) * pixelsPerUnit;
    const shading = walls.filter(
      (wall) => (wall.light ?? 20) === 20 && distanceToWall(wall.c, source) < radius,
    );
    const reaches = (point) =>
      Math.hypot(source.x - point.x, source.y - point.y) <= radius &&
      !shading.some(({ c }) => crosses(source, point, c));
    for (const square of squares.values()) square.lit ||= reaches(square.centre);
  }
}

/** A scene's squares. Each knows if it is `lit`, its `open` neighbours, and those `passable` by a door as well. */
export function floorPlan(scene) {
  const { size = 100, distance = 5 } = scene.grid ?? {};
  const squares = layOut(scene, size);
  connect(squares, scene.walls ?? [], size);
  light(squares, scene, size / distance);
  return { size, squares: [...squares.values()] };
}

/** The squares that can be reached from one, nearest first. */
export function reachFrom(start, by: "open" | "passable", limit = Infinity) {
  const reached = new Set([start]);
  for (const square of reached) if (reached.size < limit) square[by].forEach((next) => reached.add(next));
  return [...reached].slice(0, limit);
}

/** Divides squares into groups that cannot reach each other. */
export function areasOf(squares, by: "open" | "passable") {
  const left = new Set(squares);
  const areas = [];
  for (const square of left) {
    areas.push(reachFrom(square, by));
    for (const member of areas.at(-1)) left.delete(member);
  }
  return areas;
}
