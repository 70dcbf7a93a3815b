import { expect } from "../../harness";
import { beginCombat, createCombat, lateStep, step, stepNow } from "../../helpers/clock";
import { TURN } from "../../helpers/set-up";
import { BYSTANDERS, FIGHTERS, MONSTER, type Move, type Play } from "./play";
import { isBurning, touch, Turns } from "./reference";

const roundUp = (seconds: number) => Math.max(1, Math.ceil(seconds / TURN)) * TURN - seconds;

/** How a round's seconds are shared among its turns is the system's affair. What they add up to is not. */
async function followClock(play: Play, direction: 1 | -1) {
  const { turns, clock, variant } = play;
  const { time, round, acting, order } = await play.position();
  const moved = time - clock.now;
  expect(moved * direction, "the clock goes the way of the step").toBeGreaterThanOrEqual(0);
  clock.move(moved);
  turns.seconds += moved;
  const start = Math.max(0, round - 1) * variant.roundSeconds;
  const isNewRound = round > turns.reached && acting === order[0];
  expect(turns.seconds, "seconds in the combat").toBeGreaterThanOrEqual(start);
  expect(turns.seconds, "seconds in the combat").toBeLessThanOrEqual(
    isNewRound || round === 0 ? start : start + variant.roundSeconds,
  );
  turns.reached = Math.max(turns.reached, round);
}

async function forward(play: Play, action: () => Promise<unknown>, whole = false) {
  if (!play.turns?.at.round) return false;
  await action();
  play.turns.end(whole);
  play.turns.expectNext(await play.position());
  await followClock(play, 1);
}

async function back(play: Play, method: "previousTurn" | "previousRound") {
  if (!play.turns?.at.round) return false;
  await step(play.gm, method);
  play.turns.expectPrevious(await play.position(), method === "previousRound");
  await followClock(play, -1);
}

const standing = ({ turns, fallen }: Play) => [...turns.members.keys()].filter((name) => !fallen.has(name));

const setFallen = ({ gm }: Play, name: string, active: boolean) =>
  gm.withToken(name, ({ actor }, active) => actor.toggleStatusEffect("dead", { active }), active);

export const COMBAT_MOVES: Record<string, Move> = {
  async begin(play, pick) {
    if (play.turns?.at.round) return false;
    if (!play.turns) {
      const names = FIGHTERS.slice(pick([0, 1, 2]));
      await createCombat(play.gm, ...names);
      play.turns = new Turns();
      for (const name of names) play.turns.members.set(name, 1);
      const sides = pick([[], [], ["friendly"], ["hostile"], ["friendly", "hostile"]]);
      await play.gm.run((sides) => game.combat.update({ "flags.lampbearer.surprisedSides": sides }), sides);
      for (const name of names)
        if (sides.includes(name === MONSTER ? "hostile" : "friendly")) play.turns.surprised.add(name);
    }
    await step(play.gm, "startCombat");
    play.turns.expectNext(await play.position());
    await followClock(play, 1);
  },
  async end(play) {
    if (!play.turns) return false;
    await step(play.gm, "delete");
    play.clock.pass(roundUp(play.turns.seconds));
    play.turns = null;
    for (const name of play.fallen) await setFallen(play, name, false);
    play.fallen.clear();
  },
  nextTurn: (play, pick) => forward(play, () => step(pick([play.gm, play.player]), "nextTurn")),
  nextRound: (play) => forward(play, () => step(play.gm, "nextRound"), true),
  previousTurn: (play) => back(play, "previousTurn"),
  previousRound: (play) => back(play, "previousRound"),
  twoClicks(play, pick) {
    const first = pick(["nextTurn", "nextRound"] as const);
    const both = () => lateStep(play.table, play.player, "nextTurn", () => stepNow(play.gm, first));
    return forward(play, both, first === "nextRound");
  },
  async join(play, pick) {
    const { turns, gm } = play;
    const name = turns && pick(FIGHTERS.filter((each) => !turns.members.has(each) && !play.fallen.has(each)));
    if (!name) return false;
    await gm.withToken(name, (token) => TokenDocument.implementation.createCombatants([token]));
    turns.members.set(name, Math.max(1, turns.at.round));
    const at = await play.position();
    expect(at.acting, "whoever is acting keeps the turn").toBe(turns.at.acting);
    turns.at = at;
  },
  async leave(play, pick) {
    const { turns, gm } = play;
    if (!turns || standing(play).length < 3) return false;
    const name = pick([...turns.members.keys()]);
    await gm.run((name) => game.combat.combatants.getName(name).delete(), name);
    turns.leave(name);
    const at = await play.position();
    if (name === turns.at.acting) turns.expectNext(at);
    else expect(at.acting, "whoever is acting keeps the turn").toBe(turns.at.acting);
    turns.at = at;
    await followClock(play, 1);
  },
  async fall(play, pick) {
    if (!play.turns || standing(play).length < 3) return false;
    const name = pick(standing(play));
    await play.withDice(6, () => setFallen(play, name, true));
    play.fallen.add(name);
    if (play.variant.skipsDefeated) play.turns.skipped.add(name);
    for (const lamp of play.clock.lamps.values()) {
      if (lamp.tended && name === MONSTER) touch(lamp, { tended: false });
      if (lamp.bearer === name && isBurning(lamp)) lamp.bearer = null;
    }
  },
  async gmAway(play, pick) {
    if (!play.turns?.at.round) return false;
    for (const tab of play.tabs) await tab.leave();
    for (let left = pick([1, 2, 4, 7]); left > 0; left--) {
      await step(play.player, "nextTurn");
      play.turns.end();
      play.turns.expectNext(await play.position());
    }
    await play.seatGM();
    const [at, was] = [await play.position(), play.turns.at];
    // A round in which nobody has acted yet is given its dice.
    play.turns.expectNext(at);
    if (play.turns.taken.some(({ round }) => round === was.round)) expect(at.acting).toBe(was.acting);
    await followClock(play, 1);
  },
  /** Begun and left, or played beside the main one for a few rounds, or played through while that one waits. */
  async secondCombat(play, pick) {
    const { gm, turns, clock, variant } = play;
    if (!turns && play.leftOpen) return false;
    const isBeside = turns?.at.round > 0 && turns.at.round === turns.reached && pick([true, false]);
    if (isBeside) await COMBAT_MOVES.nextRound(play, pick);
    const main = turns && (await gm.run(() => game.combat.id));
    const id = await beginCombat(gm, ...BYSTANDERS);
    if (main) await gm.run((id) => game.combats.get(id).activate(), main);
    const rounds = pick([1, 2]);
    for (let round = 0; round < rounds; round++) {
      const isMainFirst = isBeside && pick([true, false]);
      if (isMainFirst) await COMBAT_MOVES.nextRound(play, pick);
      await step(gm, "nextRound", { id });
      if (isBeside && !isMainFirst) await COMBAT_MOVES.nextRound(play, pick);
      if (!isBeside) clock.move(variant.roundSeconds);
    }
    if (!turns) return (play.leftOpen = id);
    await step(gm, "delete", { id });
    if (!isBeside) clock.pass(roundUp(rounds * variant.roundSeconds));
  },
};
