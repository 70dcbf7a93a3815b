import { orient2d } from "robust-predicates";
import { describe, expect, test } from "vitest";
import { GRID, readPlan } from "./plan";
import { sceneDocument } from "./scene";

const plan = readPlan();
const { walls } = sceneDocument(plan, []);
const rooms = Object.entries(plan.rooms);
const centre = ([column, row]) => [(column + 0.5) * GRID, (row + 0.5) * GRID];

function crosses(from, to, [x0, y0, x1, y1]) {
  return (
    orient2d(x0, y0, x1, y1, ...from) * orient2d(x0, y0, x1, y1, ...to) <= 0 &&
    orient2d(...from, ...to, x0, y0) * orient2d(...from, ...to, x1, y1) <= 0
  );
}

/** Whether a space can be walked to from the party's start, when only these walls are in the way. */
function walkable(blocking) {
  const reached = new Map([[String(plan.party.fighter.at), plan.party.fighter.at]]);
  for (const [x, y] of reached.values()) {
    expect(x > 0 && y > 0 && x < plan.size[0] && y < plan.size[1], "the walls have a gap").toBe(true);
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (!blocking.some(({ c }) => crosses(centre([x, y]), centre(next), c)))
        reached.set(String(next), next);
    }
  }
  return (at) => reached.has(String(at.map(Math.floor)));
}

const roomsWithin = (canReach) => rooms.filter(([, room]) => canReach(room.note)).map(([slug]) => slug);

describe("the demo dungeon", () => {
  test("every room, creature and lamp is on floor that can be walked to", () => {
    const canReach = walkable(walls.filter(({ door }) => !door));
    const places = [
      ...Object.values(plan.party),
      ...rooms.flatMap(([, room]) => [{ at: room.note }, ...room.monsters, ...room.lamps, ...room.glows]),
    ];
    expect(places.filter(({ at }) => !canReach(at))).toEqual([]);
  });

  test("shut doors seal the first hall", () => {
    expect(roomsWithin(walkable(walls))).toEqual(["hall"]);
  });

  test("only the vestry needs a key or a secret door", () => {
    const open = roomsWithin(walkable(walls.filter(({ door, ds }) => door !== 1 || ds !== 0)));
    expect(Object.keys(plan.rooms).filter((slug) => !open.includes(slug))).toEqual(["vestry"]);
  });
});
