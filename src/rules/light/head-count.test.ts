import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crowd, scene, SEEDED } from "../../../tests/light/arbitraries";
import { CAMPFIRE, CANDLE, LANTERN, readingsOf, someone, TORCH } from "../../../tests/light/table";
import { inEnglish } from "../../cli/survey";
import { explainStatus } from "./explain";
import { exposureOf, LIGHT_STATUSES } from "./levels";

const holder = (id, x, lamp, more = {}) => someone(id, x, 0, { lamps: [lamp], ...more });
const row = (ids, from) => [...ids].map((id, index) => someone(id, from + index));
const follower = (id, x, of, order = 0) => someone(id, x, 0, { follows: { holder: of, order } });
const foe = (id, x) => someone(id, x, 0, { token: { disposition: -1 } });
const MOONLIGHT = { flags: { lampbearer: { level: "dim" } } };

/** Ids as "illuminated | dim | dark". */
function statuses(...input) {
  const results = Object.values(readingsOf(...input));
  const having = (status) => results.filter((each) => each.status === status).map(({ token }) => token.id);
  return LIGHT_STATUSES.toReversed()
    .map((status) => having(status).sort().join(""))
    .join("|");
}

describe("head-count", () => {
  const seven = [holder("H", 0, TORCH), ...row("abcdef", 1)];

  test("a torch lights three, dims three and crowds out the seventh", () => {
    expect(statuses(seven)).toBe("Hab|cde|f");
    expect(readingsOf(seven).f).toMatchObject({ exposure: "illuminated", reason: { kind: "crowdedOut" } });
    expect(statuses(seven, {}, false)).toBe("Habcdef||");
  });

  test.each([
    [
      "a torch and a lantern add their places",
      [holder("H", 0, TORCH), holder("L", 1, LANTERN), ...row("abcdefgh", 2)],
      "HLabc|defgh|",
    ],
    [
      "P moves to the second lamp to make room for Q",
      [holder("H", 0, LANTERN), holder("L", 40, LANTERN), someone("P", 15), someone("Q", -20)],
      "HLPQ||",
    ],
    [
      "a follower is not moved to make room",
      [holder("H", 0, LANTERN), holder("L", 40, LANTERN), follower("P", 15, "H"), someone("Q", -20)],
      "HLP|Q|",
    ],
    [
      "room is made along a chain of lamps",
      [
        holder("H", 0, LANTERN),
        holder("L", 50, LANTERN),
        holder("M", 100, LANTERN),
        someone("P", 20),
        someone("R", 72),
        someone("Q", -25),
      ],
      "HLMPQR||",
    ],
    [
      "a candle-holder takes a spare place at a torch",
      [holder("H", 0, TORCH), holder("C", 5, CANDLE)],
      "CH||",
    ],
    [
      "and the candle's place goes to another",
      [holder("H", 0, TORCH), holder("C", 17, CANDLE), ...row("abc", -25), someone("x", 33)],
      "CH|abcx|",
    ],
    [
      "followers come before the nearer, in the order they declared",
      [holder("H", 0, LANTERN), someone("a", 1), follower("b", 10, "H", 2), follower("c", 20, "H", 1)],
      "Hc|ab|",
    ],
    [
      "a follower out of reach gets nothing",
      [holder("H", 0, LANTERN), follower("a", 50, "H"), someone("b", 9)],
      "Hb||a",
    ],
    [
      "the dim ring can use a spare illuminated place",
      [holder("H", 0, TORCH), ...row("abcdef", 20)],
      "H|abcde|f",
    ],
    [
      "the lamp's own side comes first",
      [holder("H", 0, LANTERN), foe("x", 1), foe("y", 2), someone("a", 20), someone("b", 40)],
      "Ha|bx|y",
    ],
    ["a tie goes by id", [holder("H", 0, LANTERN), someone("b", 5), someone("a", -5)], "Ha|b|"],
    [
      "the hidden and the exempt take no place",
      [
        holder("H", 0, LANTERN),
        someone("x", 1, 0, { token: { hidden: true } }),
        someone("y", 2, 0, { takesPlace: false }),
        someone("a", 3),
      ],
      "Haxy||",
    ],
    [
      "nor does anyone whom a fire illuminates",
      [
        holder("H", 0, LANTERN),
        holder("F", -45, CAMPFIRE, { takesPlace: false }),
        someone("a", -5),
        someone("b", 25),
      ],
      "FHab||",
    ],
    [
      "the owner of a lamp on the floor is still its holder",
      [
        holder("F", 0, LANTERN, { takesPlace: false, leftBy: { owner: "H", side: "friendly" } }),
        someone("H", 25),
        ...row("ab", 1),
      ],
      "FHa|b|",
    ],
    [
      "but out of its reach leads nobody to it",
      [
        holder("F", 0, LANTERN, { takesPlace: false, leftBy: { owner: "H", side: "friendly" } }),
        someone("H", 99),
        follower("c", 25, "H"),
        ...row("ab", 1),
      ],
      "Fab|c|H",
    ],
    [
      "both of one token's lamps count",
      [someone("H", 0, 0, { lamps: [TORCH, LANTERN] }), ...row("abcde", 1)],
      "Habcd|e|",
    ],
  ])("%s", (_name, tokenInputs, expected) => {
    expect(statuses(tokenInputs)).toBe(expected);
  });

  test("under moonlight the crowded out are dim", () => {
    expect(statuses(seven, MOONLIGHT)).toBe("Hab|cdef|");
  });

  test("nobody could be better off by one move, and no lamp is over-full", () => {
    const rank = (status) => LIGHT_STATUSES.indexOf(status);
    fc.assert(
      fc.property(scene(), crowd(), (data, tokenInputs) => {
        const results = Object.values(readingsOf(tokenInputs, data));
        const seatedAt = (source, status) =>
          results.filter(({ place }) => place?.source === source && place.status === status);
        const benchesOf = ({ lights }) =>
          lights
            .filter(({ source }) => source.lamp?.places)
            .flatMap(({ source, level }) =>
              ["illuminated", "dim"].map((kind) => ({
                source,
                gives: Math.min(rank(kind), rank(exposureOf(level))),
                seated: seatedAt(source, kind),
                spare: source.lamp.places[kind] - seatedAt(source, kind).length,
              })),
            );
        for (const result of results) {
          const unlimited = result.lights.filter(({ source }) => !source.lamp?.places);
          expect(rank(result.status)).toBeGreaterThanOrEqual(
            rank(exposureOf(unlimited[0]?.level ?? "pitch")),
          );
          expect(rank(result.status)).toBeLessThanOrEqual(rank(result.exposure));
          if (!result.token.takesPlace)
            expect(result).toMatchObject({ status: result.exposure, place: null });
          for (const { source, gives, seated, spare } of benchesOf(result)) {
            expect(spare).toBeGreaterThanOrEqual(0);
            if (gives <= rank(result.status)) continue;
            const undeclared = seated.filter(
              ({ token }) => ![token.actor, token.follows?.holder].includes(source.lamp.holder),
            );
            const canMove = (other) =>
              benchesOf(other).some((pool) => pool.spare > 0 && pool.gives >= rank(other.status));
            expect([spare, undeclared.filter(canMove)]).toEqual([0, []]);
          }
        }
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

test.each([
  ["Illuminated: lit by H's lantern", [someone("x", 5)]],
  ["Dim: only faintly lit by H's lantern", [someone("x", 40)]],
  ["Dim: the lantern's two bright places are taken (H, a)", [someone("a", 1), someone("x", 5)]],
  [
    "Dark: crowded out, as the lantern's four places are taken (H, a, b, c)",
    [...row("abc", 1), someone("x", 5)],
  ],
  [
    "Dark: crowded out, as the candle's one place is taken (C)",
    [holder("C", 200, CANDLE), someone("x", 205)],
  ],
  ["Dark: no light reaches here", [someone("x", 50)]],
  ["Dark: blinded", [someone("x", 5, 0, { blindFrom: "pitch" })]],
  ["Dark: blinded", [someone("x", 5, 0, { blindFrom: "void" })]],
  [
    "Dim: pinned by the GM",
    [someone("x", 5, 0, { blindFrom: "void", token: { flags: { lampbearer: { pinned: "dim" } } } })],
  ],
  ["Dim: the light on this map (Dim)", [someone("x", 50)], MOONLIGHT],
])("the reason %s", (expected, tokenInputs, data = {}) => {
  const { x } = readingsOf([holder("H", 0, LANTERN), ...tokenInputs], data);
  expect(explainStatus(x, { t: inEnglish, nameOf: (id) => id })).toBe(expected);
});
