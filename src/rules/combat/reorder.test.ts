import fc from "fast-check";
import { expect, test } from "vitest";
import { SIDES } from "../model/creature";
import { fighter, lamp } from "./fixtures";
import { formGroups, type InitiativeGroup } from "./groups";
import { rollMissingDice, sortGroups } from "./initiative";
import {
  addLatecomer,
  delayMember,
  filterMembers,
  firstTurnTaken,
  groupOf,
  moveMember,
  resortWaitingGroups,
  turnOrder,
} from "./reorder";

const group = (id: string, members: string): InitiativeGroup => ({
  id,
  kind: "lamp",
  side: "friendly",
  light: null,
  members: [...members],
  late: false,
});
const ROUND = [group("torch", "abc"), group("candle", "de")];
const written = (groups) => groups?.map(({ members }) => members.join("")).join(" ");

test.each([
  ["the one acting delays to the end of their own group", delayMember(ROUND, 0, "a"), "bca de"],
  ["so does one who is still waiting", delayMember(ROUND, 1, "d"), "abc ed"],
  ["one who has acted cannot", delayMember(ROUND, 1, "a"), undefined],
  ["a move stays among the waiting", moveMember(ROUND, 1, { id: "c", beside: "b", after: false }), "acb de"],
  [
    "and never passes one who has acted",
    moveMember(ROUND, 1, { id: "c", beside: "a", after: false }),
    undefined,
  ],
  ["nor leaves the group", moveMember(ROUND, 0, { id: "c", beside: "d", after: true }), undefined],
  ["a newcomer joins the end of a group that is acting", addLatecomer(ROUND, 2, "x", ROUND[0]), "abcx de"],
  ["or of the round, if it has acted", addLatecomer(ROUND, 3, "x", ROUND[0]), "abc de x"],
  ["or if they bring their own lamp", addLatecomer(ROUND, 0, "x", group("lantern", "x")), "abc de x"],
])("%s", (_title, groups, order) => {
  expect(written(groups)).toBe(order);
});

const recruit = fc.record({
  side: fc.constantFrom(...SIDES),
  brightness: fc.nat(3),
  follows: fc.nat(),
  inOpenLight: fc.boolean(),
});
const KINDS = ["end", "end", "end", "end", "die", "leave", "arrive", "delay", "move", "douse", "reroll"];
const event = fc.record({ kind: fc.constantFrom(...KINDS), who: fc.nat(), other: fc.nat(), recruit });

test("whatever happens in a round, everyone who is not surprised acts exactly once", async () => {
  const combat = fc.record({
    roster: fc.array(recruit, { minLength: 1, maxLength: 12 }),
    rounds: fc.array(fc.array(event, { maxLength: 30, size: "max" }), { minLength: 1, maxLength: 3 }),
    surprisedSide: fc.option(fc.constantFrom(...SIDES), { freq: 2 }),
    mode: fc.constantFrom("side", "lamp"),
    dice: fc.infiniteStream(fc.integer({ min: 1, max: 6 })),
  });
  const property = fc.asyncProperty(combat, async ({ roster, rounds, surprisedSide, mode, dice }) => {
    let serial = 0;
    const enlist = (one) => ({ ...one, id: `#${serial++}`, defeated: false });
    let present = roster.map(enlist);
    const rollDie = async () => dice.next().value;
    const byLight = () => {
      const lightOf = (one) =>
        one.brightness && !one.defeated ? [lamp(one.id, one.side, one.brightness)] : [];
      const combatants = present.map(({ id, side, follows, defeated, inOpenLight }, index) =>
        fighter(id, side, [present[index], present[follows % present.length]].flatMap(lightOf), {
          defeated,
          inOpenLight,
        }),
      );
      return formGroups(combatants, () => []);
    };

    for (const [index, events] of rounds.entries()) {
      const surprised = present
        .filter(({ side }) => index === 0 && side === surprisedSide)
        .map(({ id }) => id);
      const takesTurn = (id) => !surprised.includes(id) && !present.find((one) => one.id === id).defeated;
      const initiative = { mode, groups: byLight(), throws: [] };
      initiative.throws = await rollMissingDice(initiative, rollDie);
      let groups = sortGroups(initiative);
      const from = (start) => firstTurnTaken(turnOrder(groups).map(takesTurn), start, 1);
      let turn = from(0);
      const acted = [];

      for (let step = 0; turn !== null; step++) {
        const { kind, who = 0, other = 0, recruit: newcomer } = events[step] ?? { kind: "end" };
        const [one, beside] = [present[who % present.length], present[other % present.length]];
        if (kind === "end") acted.push(turnOrder(groups)[turn++]);
        if (kind === "die") one.defeated = true;
        if (kind === "douse") one.brightness = 0;
        if (kind === "delay") groups = delayMember(groups, turn, one.id) ?? groups;
        if (kind === "move")
          groups = moveMember(groups, turn, { id: one.id, beside: beside.id, after: who > other }) ?? groups;
        if (kind === "reroll")
          groups = resortWaitingGroups(
            { mode, groups, throws: await rollMissingDice({ mode, groups, throws: [] }, rollDie) },
            turn,
          );
        if (kind === "leave") {
          if (turnOrder(groups).indexOf(one.id) < turn) turn--;
          present = present.filter((each) => each !== one);
          groups = filterMembers(groups, (id) => id !== one.id);
        }
        if (kind === "arrive") {
          const arrival = enlist(newcomer);
          present.push(arrival);
          groups = addLatecomer(groups, turn, arrival.id, groupOf(byLight(), arrival.id));
        }
        turn = from(turn);
      }

      expect(new Set(acted).size, "someone acted twice").toBe(acted.length);
      expect(
        present.filter(({ id }) => takesTurn(id) && !acted.includes(id)),
        "skipped",
      ).toEqual([]);
      expect(
        acted.filter((id) => surprised.includes(id)),
        "acted while surprised",
      ).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 20140301, numRuns: 1500 });
});
