import { describe, expect, test } from "vitest";
import { fighter, lamp, loaded } from "./fixtures";
import { formGroups, type CombatantInput } from "./groups";
import { rollMissingDice, sortGroups, type Initiative } from "./initiative";
import { resortWaitingGroups, turnOrder } from "./reorder";

const torch = lamp("H1", "friendly", 3);
const candle = lamp("H2", "friendly", 1);
const foeCandle = lamp("F1", "hostile", 1);
const foeTorch = lamp("F1", "hostile", 3);
const ally = (name, ...lights) => fighter(name, "friendly", lights);
const foe = (name, ...lights) => fighter(name, "hostile", lights);
const inDaylight = (one) => ({ ...one, inOpenLight: true });
const withHolder = (one, holder) => ({
  ...one,
  reachedBy: one.reachedBy.map(({ light }) => ({ light, declared: light.holder === holder })),
});

const twoLampsAndFoes = [
  ally("E"),
  foe("F2", foeCandle),
  foe("F1", foeCandle),
  ally("D", candle),
  ally("C", candle),
  ally("H2", candle),
  ally("B", torch),
  ally("H1", torch),
  ally("A", torch),
];

async function play(
  combatants: CombatantInput[],
  faces: number[],
  mode: Initiative["mode"] = "side",
  lasting = {},
) {
  const initiative = { mode, groups: formGroups(combatants, (holder) => lasting[holder] ?? []), throws: [] };
  const left = [...faces];
  initiative.throws = await rollMissingDice(initiative, loaded(left));
  expect(left, "dice left unrolled").toEqual([]);
  return { ...initiative, groups: sortGroups(initiative) };
}

const written = (groups) => groups.map(({ members }) => members.join(" ")).join(" | ");

describe("who is in which group", () => {
  test.each([
    [
      "the undeclared join the brightest that reaches them",
      [ally("H1", torch), ally("H2", candle), ally("A", candle, torch)],
      "H1 A | H2",
    ],
    [
      "a declaration beats brightness",
      [ally("H1", torch), ally("H2", candle), withHolder(ally("A", candle, torch), "H2")],
      "H1 | H2 A",
    ],
    [
      "a declaration out of reach is set aside",
      [ally("H1", torch), ally("H2", candle), withHolder(ally("A", torch), "H2")],
      "H1 A | H2",
    ],
    [
      "a holder leads their own group inside a brighter light",
      [ally("H1", torch), ally("H2", candle, torch)],
      "H1 | H2",
    ],
    ["a holder who is not in the combat still lights one", [ally("B"), ally("A", torch)], "A | B"],
    [
      "the eyeless are unlit anywhere",
      [ally("H1", torch), inDaylight({ ...ally("A", torch), eyeless: true })],
      "H1 | A",
    ],
    [
      "open light is a side's dimmest group",
      [inDaylight(ally("A")), inDaylight(ally("H2", candle))],
      "H2 | A",
    ],
    [
      "a hand-set light ranks after any lamp",
      [ally("A", lamp("A", "friendly", 60, { handSet: true })), ally("H2", candle)],
      "H2 | A",
    ],
    [
      "of two alike, the lamp lit first leads",
      [ally("H1", torch), ally("Z", lamp("Z", "friendly", 3, { litAt: -5 }))],
      "Z | H1",
    ],
    [
      "the fallen come last and make no side lit",
      [inDaylight({ ...foe("F"), defeated: true }), ally("E"), ally("H1", torch)],
      "H1 | E | F",
    ],
    ["names sort as people count", [foe("Rat 10"), foe("Rat 9")], "Rat 9 Rat 10"],
  ])("%s", async (_title, combatants, order) => {
    expect(written((await play(combatants, [])).groups)).toBe(order);
  });

  test("a lasting order that omits some puts them after the rest, and the holder first", async () => {
    const combatants = ["H1", "A", "B", "C"].map((name) => ally(name, torch));
    expect(written((await play(combatants, [], "side", { H1: ["gone", "C", "B"] })).groups)).toBe("H1 C B A");
  });
});

describe("who goes first", () => {
  test("by side, a side's lamps act brightest first, and the unlit last", async () => {
    const { groups } = await play(twoLampsAndFoes, [5, 2], "side", { H1: ["A", "H1", "B"] });
    expect(written(groups)).toBe("A H1 B | H2 C D | F1 F2 | E");
  });

  test("by lamp, groups act by their dice whatever their side", async () => {
    const { groups, throws } = await play(twoLampsAndFoes, [6, 4, 2], "lamp");
    expect(Object.fromEntries(throws.map(({ roller, faces }) => [roller, faces[0]]))).toEqual({
      H1: 6,
      F1: 4,
      H2: 2,
    });
    expect(written(groups)).toBe("H1 A B | F1 F2 | H2 C D | E");
  });

  test.each([
    [
      "an enemy's lamp gives no group, and one lit side does not roll",
      [foe("F", torch), ally("H1", torch)],
      [],
      "H1 | F",
    ],
    ["daylight is a d6 a side", [inDaylight(ally("A")), inDaylight(foe("F"))], [2, 3], "F | A"],
    ["a tie goes to the brighter caller", [foe("F1", foeTorch), ally("H2", candle)], [4, 4], "F1 | H2"],
    [
      "a tie between equals is rerolled until it breaks",
      [foe("F1", foeTorch), ally("H1", torch)],
      [4, 4, 2, 2, 1, 6],
      "H1 | F1",
    ],
    [
      "unlit sides roll against each other, after the lit",
      [ally("E"), foe("F"), ally("H2", candle)],
      [1, 6],
      "H2 | F | E",
    ],
    ["dice that always tie are given up on", [ally("E"), foe("F")], Array(40).fill(3), "E | F"],
  ])("%s", async (_title, combatants, faces, order) => {
    expect(written((await play(combatants, faces)).groups)).toBe(order);
  });

  test("rerolling one lamp leaves the other dice, and moves no group that has begun", async () => {
    const initiative = await play(twoLampsAndFoes, [2, 6, 4], "lamp");
    const kept = initiative.throws.filter(({ roller }) => roller !== "H1");
    const throws = await rollMissingDice({ ...initiative, throws: kept }, loaded([6]));
    expect(throws).toEqual([{ roller: "H1", faces: [6] }, ...kept]);
    expect(turnOrder(resortWaitingGroups({ ...initiative, throws }, 0))[0]).toBe("H1");
    expect(written(resortWaitingGroups({ ...initiative, throws }, 1))).toBe("F1 F2 | H1 A B | H2 C D | E");
  });
});
