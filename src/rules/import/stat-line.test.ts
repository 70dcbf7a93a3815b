import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attackBonusFor, hitDiceFormula, readHitDice } from "../model/hit-dice";
import { readStatLine, UnreadableStatLine } from "./stat-line";

const LINE =
  "AC 6 [13], HD 1-1 (3hp), Att 1 × weapon (1d6), THAC0 19 [0], MV 60' (20'), SV D14 W15 P16 B17 S18, ML 7";
const MEANING = {
  armorClass: 13,
  hitDice: "1-1",
  hitPoints: 3,
  attacks: [{ name: expect.stringMatching(/^weapon$/i), count: 1, damage: "1d6" }],
  attackBonus: 0,
  movement: 60,
  saves: { death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18 },
  morale: 7,
  assumed: [],
};

function faultIn(text: string) {
  try {
    return readStatLine(text);
  } catch (error) {
    if (!(error instanceof UnreadableStatLine)) throw error;
    return `${error.fault} ${error.part}`;
  }
}

describe("one stat line, however it was copied", () => {
  test.each([
    ["as printed", LINE],
    ["in lower case", LINE.toLowerCase()],
    ["in capitals", LINE.toUpperCase()],
    ["with curly quotes and dashes", LINE.replaceAll("'", "’").replace("-", "–")],
    ["with x and Move", LINE.replace("×", "x").replace("MV", "Move")],
    ["with no-break spaces and a byte order mark", `\uFEFF${LINE.replaceAll(" ", "\u00A0")}`],
    ["with a word split over two lines", LINE.replace("weapon", "wea-\r\npon")],
    ["with a line to each part", LINE.replaceAll(", ", "\r\n")],
    ["with blank lines between parts", LINE.replaceAll(", ", "\n\n")],
    ["with no commas", LINE.replaceAll(",", "")],
    ["with semicolons", LINE.replaceAll(",", ";")],
    ["with descending AC alone", LINE.replace(" [13]", "")],
    ["with ascending AC alone", LINE.replace("6 [13]", "13")],
    ["with ascending AC first", LINE.replace("6 [13]", "13 [6]")],
    ["in bold", LINE.replace(/\b(AC|HD|Att|THAC0|MV|SV|ML)\b/g, "**$1**")],
    ["in brackets in a sentence", `Four goblins (${LINE}) wait here.`],
    ["with parts we have no use for", `${LINE}, AL Chaotic, NA 2d4 (6d10), TT R (C)`],
    [
      "with a description after",
      `${LINE}\nIt attacks on sight. Those bitten must save or move at half speed.`,
    ],
    [
      "from a table on a web page",
      "Armour Class\t6 [13]\nHit Dice\t1-1 (3hp)\nAttacks\t1 × weapon (1d6 or by weapon)\nTHAC0\t19 [0]\n" +
        "Movement\t60’ (20’)\nSaving Throws\tD14 W15 P16 B17 S18 (NH)\nMorale\t7 (9 with king)",
    ],
  ])("%s", (_how, text) => {
    expect(readStatLine(text)).toMatchObject(MEANING);
  });

  test("a line may break at any spaces", () => {
    const words = LINE.split(" ");
    const gaps = fc.array(fc.constantFrom(" ", "\n", "\r\n", "  ", " \n"), { minLength: words.length });
    fc.assert(
      fc.property(gaps, (between) => {
        expect(readStatLine(words.map((word, index) => word + between[index]).join(""))).toMatchObject(
          MEANING,
        );
      }),
      { seed: 1 },
    );
  });
});

test.each([
  [LINE, ""],
  [`Goblin: ${LINE}`, "Goblin"],
  [`Goblin\nSmall, and quick to attack.\n${LINE}`, "Goblin"],
  [`Attack dog (2d4): ${LINE}`, "Attack dog"],
  [`Rat, giant. ${LINE}`, "Rat, giant"],
])("the name in %j", (text, name) => {
  expect(readStatLine(text).name).toBe(name);
});

test.each([
  ["Att 2 × claw (1d3), 1 × bite (1d6 + poison)", ["2 claw 1d3", "1 bite 1d6"]],
  ["Att [2 × claw (1d4), 1 × bite (2d8+1)] or breath", ["2 claw 1d4", "1 bite 2d8+1", "1 breath "]],
  ["Att 1 × touch (paralysis, save or die)", ["1 touch "]],
  ["Att 1 × bite (1hp)", ["1 bite 1"]],
  ["Att 1 × xiphos (d6)", ["1 xiphos 1d6"]],
  ["#AT 2 claws/1 bite, D 1-3/1-3/2-12", ["2 claws 1d3", "1 bite 2d6"]],
  ["#AT 3, Dmg 1d4/1d4/2-7", ["1  1d4", "1  1d4", "1  1d6+1"]],
  ["Atk bite 1d8", ["1 bite 1d8"]],
  ["Att none", []],
])("%s", (text, attacks) => {
  const read = readStatLine(`AC 5, HD 2, ${text}, ML 8`).attacks;
  expect(read.map(({ count, name, damage }) => `${count} ${name} ${damage}`)).toEqual(attacks);
});

test.each([
  ["AC -2, HD 9+2**", { armorClass: 21, hitDice: "9+2**", hitPoints: 42, attackBonus: 8 }],
  ["AC 9 [10], HD ½ (2hp)", { armorClass: 10, hitDice: "1/2", hitPoints: 2, saves: { death: 14 } }],
  ["AC 7, HD 1hp", { hitDice: "", hitPoints: 1 }],
  ["AC 7, HD 2 hp 11, Save F4", { hitPoints: 11, saves: { death: 10, spells: 14 } }],
  ["HD 3; AC 4[15]; Move 9; Save 14; CL/XP 4/1,200", { movement: 90, saves: { breath: 14 }, xp: 1200 }],
  ["AC 7, HD 2, MV 36 m (12 m), AB +3", { movement: 120, attackBonus: 3 }],
  ["AC 7, HD 2", { assumed: ["hitPoints", "attacks", "attackBonus", "movement", "saves", "morale"] }],
])("%s", (text, meaning) => {
  expect(readStatLine(text)).toMatchObject(meaning);
});

test.each([
  ["a shopping list", "missing armorClass"],
  [LINE.replace("HD 1-1 (3hp), ", ""), "missing hitDice"],
  [LINE.replace("6 [13]", "six"), "unreadable armorClass"],
  [LINE.replace("[13]", "[31]"), "unreadable armorClass"],
  [LINE.replace("1-1", "3 to 5"), "unreadable hitDice"],
  [LINE.replace("1-1", "3-5"), "unreadable hitDice"],
  [LINE.replace("1-1", "9999"), "unreadable hitDice"],
  [LINE.replace("1d6", "1dx"), "unreadable attacks"],
  [LINE.replace("1d6)", "1d6"), "unreadable attacks"],
  [LINE.replace("19 [0]", "high"), "unreadable thac0"],
  [LINE.replace("60' (20')", "fast"), "unreadable movement"],
  [LINE.replace(" S18", ""), "unreadable saves"],
  [LINE.replace("ML 7", "ML 70"), "unreadable morale"],
  [LINE.replace("ML 7", "ML"), "unreadable morale"],
  [`${LINE}\n${LINE}`, "repeated armorClass"],
])("%j is refused: %s", (text, fault) => {
  expect(faultIn(text)).toBe(fault);
});

test("a damaged line is refused by name, or read as whole numbers that a sheet can hold", () => {
  fc.assert(
    fc.property(fc.nat(LINE.length), fc.nat(6), fc.string({ maxLength: 5 }), (at, cut, junk) => {
      const read = faultIn(LINE.slice(0, at) + junk + LINE.slice(at + cut));
      if (typeof read === "string") return;
      const { armorClass, hitPoints, movement, morale, xp, saves, attacks } = read;
      const numbers = [armorClass, hitPoints, movement, morale, xp, ...Object.values(saves)];
      expect(numbers.filter((number) => !Number.isInteger(number) || number < 0)).toEqual([]);
      expect(attacks.filter(({ count }) => count < 1)).toEqual([]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ["1-1", "1d8-1", 0],
  ["1/2", "1d4", 0],
  ["1+1", "1d8+1", 1],
  ["3*", "3d8", 2],
  ["9", "9d8", 7],
  ["11", "11d8", 8],
  ["2d6+1", "2d6+1", 2],
])("hit dice %s roll %s and attack at +%i", (text, formula, bonus) => {
  const dice = readHitDice(text)!;
  expect([hitDiceFormula(dice), attackBonusFor(dice)]).toEqual([formula, bonus]);
});

test.each([
  ["HD 4", true],
  ["HD 4 (18hp)", true],
  ["HD 3 (14hp)", true],
  ["HD 4 (30hp)", false],
  ["HD 4, hp 30", false],
  ["HD 4, hp 18", false],
  ["HD 1hp", false],
])("with %s, each token rolls its hit points: %s", (part, rolls) => {
  expect(readStatLine(`AC 5, ${part}`).rollsHitPoints).toBe(rolls);
});
