import { expect, test } from "vitest";
import { loaded } from "./fixtures";
import { rollDroppedItem, rollSurprise, surpriseOdds } from "./surprise";

const surpriseSide = (side, traits = "") => ({
  side,
  showsLight: traits.includes("lit"),
  seesInDark: traits.includes("sees"),
});
const [party, litParty] = [surpriseSide("friendly"), surpriseSide("friendly", "lit")];
const [foes, litFoes, seeingFoes] = [
  surpriseSide("hostile"),
  surpriseSide("hostile", "lit"),
  surpriseSide("hostile", "sees"),
];

test.each([
  ["in the dark, each side is surprised 2-in-6", [party, foes], {}, ["2 usual", "2 usual"]],
  ["a lit party surprises nobody", [litParty, foes], {}, ["2 usual", "0 sawLight"]],
  ["nor do lit foes", [litParty, litFoes], {}, ["0 sawLight", "0 sawLight"]],
  ["unless a door has just opened", [litParty, foes], { doorJustOpened: true }, ["2 usual", "2 door"]],
  [
    "a bystander in the dark does not undo the warning",
    [litParty, surpriseSide("neutral"), foes],
    {},
    ["2 usual", "2 usual", "0 sawLight"],
  ],
  ["full speed in the dark", [party, foes], { haste: "full" }, ["4 fullSpeed", "2 usual"]],
  [
    "which never surprises the dark-seeing",
    [party, seeingFoes],
    { haste: "reckless" },
    ["5 fullSpeed", "0 heardHaste"],
  ],
  ["running in the dark", [party, foes], { haste: "running" }, ["6 running", "2 usual"]],
  ["even runners see a lamp coming", [party, litFoes], { haste: "running" }, ["0 sawLight", "2 usual"]],
  ["a side alone in the tracker still rolls", [litParty], {}, ["2 usual"]],
])("%s", (_title, sides, more, odds) => {
  const encounter = { sides, doorJustOpened: false, haste: null, ...more };
  const each = sides.map((one) => surpriseOdds(one, encounter));
  expect(each.map(({ chance, reason }) => `${chance} ${reason}`)).toEqual(odds);
});

test("a die is rolled only where the outcome is in doubt", async () => {
  const roll = async (sides, haste, faces) =>
    (await rollSurprise({ sides, doorJustOpened: false, haste }, loaded(faces))).map(
      ({ surprised }) => surprised,
    );
  expect(await roll([party, foes], null, [2, 3])).toEqual([true, false]);
  expect(await roll([party, seeingFoes], "running", [])).toEqual([true, false]);
});

test("a held item is dropped 1 time in 4", async () => {
  expect(await rollDroppedItem(["torch", "sword"], loaded([1, 2]))).toBe("sword");
  expect(await rollDroppedItem(["torch"], loaded([2]))).toBeUndefined();
  expect(await rollDroppedItem([], loaded([]))).toBeUndefined();
});
