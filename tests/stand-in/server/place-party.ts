import { deepClone, randomID } from "../shared/objects";
import { areasOf, floorPlan, reachFrom } from "./floor-plan";

const MONSTERS = 3;

const sum = (list, value) => list.reduce((total, entry) => total + value(entry), 0);
const best = (list, score) =>
  list.map((entry) => [entry, score(entry)]).reduce((a, b) => (b[1] > a[1] ? b : a))[0];

/** The darkest open floor with room for everyone, indoors if there is any. */
function bestSquare(squares, needed) {
  // Solid rock is walled in too, but has no doors and no light.
  const signsOfLife = ({ open, passable, lit }) => 10 * (passable.length - open.length) + Number(lit) + 0.001;
  const dungeon = best(areasOf(squares, "passable"), (area) => sum(area, signsOfLife));
  const outdoors = new Set(
    areasOf(dungeon, "open")
      .filter((room) => room.some(({ atEdge }) => atEdge))
      .flat(),
  );
  const worth = (square) => (outdoors.has(square) ? 4 : 8) + (square.lit ? 0 : 4) + square.open.length / 4;
  return best(dungeon, (square) => sum(reachFrom(square, "open", needed), worth));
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
  const start = bestSquare(squares, 3 * (party.length + monsters.length));
  const floor = reachFrom(start, "open", 30);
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
