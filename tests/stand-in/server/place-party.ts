import { deepClone, randomID } from "../shared/objects";
import { crosses, distanceToWall } from "../shared/segments";

const MONSTERS = 3;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The scene's squares, each knowing the neighbours that can be walked to and whether it is lit. */
function floorPlan(scene) {
  const { size = 100, distance = 5 } = scene.grid ?? {};
  const { width = 4000, height = 3000, padding = 0.25 } = scene;
  const [left, top] = [width, height].map((side) => Math.ceil((side * padding) / size));
  const squares = new Map();
  for (let row = top; row < top + Math.floor(height / size); row++) {
    for (let column = left; column < left + Math.floor(width / size); column++) {
      const centre = { x: (column + 0.5) * size, y: (row + 0.5) * size };
      squares.set(`${column},${row}`, { column, row, centre, walls: [] });
    }
  }
  for (const { c, move } of scene.walls ?? []) {
    if (move === 0) continue;
    const span = (a, b) => [Math.floor(Math.min(a, b) / size) - 1, Math.floor(Math.max(a, b) / size) + 1];
    const [[x0, x1], [y0, y1]] = [span(c[0], c[2]), span(c[1], c[3])];
    for (let row = y0; row <= y1; row++)
      for (let column = x0; column <= x1; column++) squares.get(`${column},${row}`)?.walls.push(c);
  }
  for (const square of squares.values()) {
    const around = STEPS.map(([dx, dy]) => squares.get(`${square.column + dx},${square.row + dy}`));
    square.atEdge = around.includes(undefined);
    square.next = around.filter(
      (other) => other && !square.walls.some((c) => crosses(square.centre, other.centre, c)),
    );
  }
  for (const light of scene.lights ?? []) {
    const radius = (Math.max(light.config?.dim ?? 0, light.config?.bright ?? 0) * size) / distance;
    const walls = (scene.walls ?? []).filter(
      (wall) => (wall.light ?? 20) === 20 && distanceToWall(wall.c, light) < radius,
    );
    for (const square of squares.values()) {
      const { centre } = square;
      square.lit ||=
        Math.hypot(light.x - centre.x, light.y - centre.y) <= radius &&
        !walls.some(({ c }) => crosses(light, centre, c));
    }
    const home = squares.get(`${Math.floor(light.x / size)},${Math.floor(light.y / size)}`);
    if (home?.lit) home.holdsLight = true;
  }
  return { size, squares: [...squares.values()] };
}

/** Every square that can be walked to from one, nearest first. */
function reachFrom(start, limit = Infinity) {
  const reached = new Set([start]);
  for (const square of reached) if (reached.size < limit) square.next.forEach((next) => reached.add(next));
  return [...reached];
}

/** Prefers a room that is walled in and has a door or a light (solid rock has neither), then darkness, then open floor. */
function bestSquare(scene, squares, needed) {
  const doors = new Set((scene.walls ?? []).filter(({ door }) => door).map(({ c }) => c));
  const isDoorway = (square) => square.next.length < 4 && square.walls.some((c) => doors.has(c));
  for (const square of squares) {
    if (square.merit !== undefined) continue;
    const room = reachFrom(square);
    const walledIn = !room.some(({ atEdge }) => atEdge);
    const merit =
      room.length < needed
        ? -1000
        : (walledIn ? 200 : 0) + (room.some((one) => one.holdsLight || isDoorway(one)) ? 100 : 0);
    for (const member of room) member.merit = merit;
  }
  const score = (square) =>
    reachFrom(square, needed)
      .slice(0, needed)
      .reduce((sum, near) => sum + (near.lit ? 0 : 4) + near.next.length / 4, square.merit);
  return squares
    .map((square) => ({ square, score: score(square) }))
    .reduce((a, b) => (b.score > a.score ? b : a)).square;
}

/** Adds the demo's friendly tokens to a scene in a huddle, and a few hostile ones a little way off. */
export function placeParty(scene, demo) {
  const isCreature = ({ actorId }) =>
    demo.actors.some(({ _id, type }) => _id === actorId && type !== "floor");
  const tokens = demo.scenes[0].tokens.filter(isCreature);
  const party = tokens.filter(({ disposition }) => disposition === 1);
  const monsters = tokens
    .filter(({ disposition = -1, hidden }) => disposition === -1 && !hidden)
    .slice(0, MONSTERS);
  const { size, squares } = floorPlan(scene);
  const start = bestSquare(scene, squares, 2 * (party.length + monsters.length));
  const floor = reachFrom(start, 120);
  const put = (token, { column, row } = start) => ({
    ...deepClone(token),
    _id: randomID(),
    x: column * size,
    y: row * size,
    level: scene.levels?.[0]?._id,
  });
  scene.tokens = [
    ...(scene.tokens ?? []),
    ...party.map((token, index) => put(token, floor[index])),
    ...monsters.map((token, index) => put(token, floor.at(-1 - index))),
  ];
  scene.initial = { x: Math.round(start.centre.x), y: Math.round(start.centre.y), scale: 60 / size };
}
