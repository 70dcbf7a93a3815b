import fc from "fast-check";
import { expect, test } from "vitest";
import { compassPoint, distanceToWall, isInFrontArc, isOnLine, isWallWithin, pointAlong } from "./geometry";

const at = (x: number, y: number) => ({ x, y });
const [here, east] = [at(0, 0), at(10, 0)];

test.each([
  [at(5, 0), true],
  [at(5, 5), true],
  [at(5, -5), true],
  [at(5, 6), false],
  [at(0, 5), false],
  [at(-5, 0), false],
])("facing east, %j is in the front arc: %s", (point, inside) => {
  expect(isInFrontArc(here, east, point)).toBe(inside);
});

test.each([
  [at(50, 2), true],
  [at(50, 3), false],
  [at(-5, 0), false],
])("a shot east meets a body at %j: %s", (point, meets) => {
  expect(isOnLine(here, east, { ...point, radius: 2.5 })).toBe(meets);
});

test.each([
  ["across the way", [at(20, -5), at(20, 5)], 20],
  ["whose end it grazes", [at(20, 0), at(20, 5)], 20],
  ["to one side", [at(20, 1), at(20, 5)], Infinity],
  ["behind", [at(-20, -5), at(-20, 5)], Infinity],
  ["along the way", [at(5, 0), at(9, 0)], Infinity],
] as const)("the distance to a wall %s", (_name, wall, distance) => {
  expect(distanceToWall(here, east, [wall])).toBe(distance);
});

test("a wall is near by its nearest point, which may be an end", () => {
  const walls = [[at(3, 4), at(30, 4)] as const];
  expect([4.9, 5].map((distance) => isWallWithin(here, distance, walls))).toEqual([false, true]);
  expect(isWallWithin(at(10, 0), 4, walls)).toBe(true);
});

test("turning right from north goes round the compass clockwise", () => {
  const turns = [0, 45, 90, 135, 180, -135, -90, -45];
  const names = turns.map((degrees) => compassPoint(here, pointAlong(here, at(0, -1), 10, degrees)));
  expect(names).toEqual(["n", "ne", "e", "se", "s", "sw", "w", "nw"]);
});

test("nothing slips out of a closed room, not even through a corner", () => {
  const corners = [at(-10, -10), at(10, -10), at(10, 10), at(-10, 10)];
  const walls = corners.map((corner, index) => [corner, corners[(index + 1) % 4]!] as const);
  const inside = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.integer({ min: -9, max: 9 }) });
  fc.assert(
    fc.property(inside, fc.oneof(inside, fc.constantFrom(...corners)), (from, toward) => {
      const end = pointAlong(from, toward, distanceToWall(from, toward, walls));
      expect(Math.max(Math.abs(end.x), Math.abs(end.y))).toBeCloseTo(10);
    }),
    { seed: 7, numRuns: 500 },
  );
});
