import type { Seat } from "../../harness";
import type { Placement } from "../../harness/place";
import { enlist } from "../../helpers/combat";
import { setLevel } from "../../helpers/light";
import { LIGHT, writeCard } from "../../helpers/requests";
import { burning, foe, hp, moveClock, setOptions, stack, wornLantern } from "../../helpers/set-up";

export interface Action {
  by: "player" | "gm";
  /** What Ash, the player's character, carries. Bryn stands on one side, and an orc on the other. */
  items?: Placement["items"];
  prepare?: (gm: Seat) => Promise<unknown>;
  /** Runs in the caller's page, with all that `entry.ts` offers. */
  act: (deeds) => Promise<unknown>;
  /** What every die shows. */
  face?: number;
  /** It sets off work of the GM's own, which is another plan and can be refused by itself. */
  hasSequel?: boolean;
  /** A known gap: a write of this action that arrives after a takeover can double the clock's step, or undo later harm. */
  isWrongIfLate?: boolean;
}

export const castOf = ({ items = [] }: Action) => [
  { name: "Ash", at: [5, 3], owner: "player1", system: hp(20), items },
  { name: "Bryn", at: [4, 3], owner: "player2", system: hp(20), items: [burning("Candle")] },
  foe("Orc", [6, 3], { items: [wornLantern({ keepWearing: true })] }),
];

const held = (from: string) => ({ from, system: { carried: "held" } });
const FULL_HANDS = [held("Sword"), held("Shield")];
const afflict = (gm: Seat, name: string, status: string) =>
  gm.withToken(name, ({ actor }, id) => actor.toggleStatusEffect(id, { active: true }), status);
const cardAt = async (gm: Seat, name: string, facts: object) =>
  writeCard(gm, { victim: await gm.withToken(name, ({ uuid }) => uuid), ...facts });
const fight = (gm: Seat) => enlist(gm).then(() => gm.run(() => game.combats.contents[0].startCombat()));
const spendTurns = (gm: Seat) => gm.run(() => game.system.api.advanceTurns(5));

/** Every action of several writes. A new one is one more row. */
export const ACTIONS: Record<string, Action> = {
  give: {
    by: "player",
    items: [stack("Torch", 5)],
    act: ({ giveItem, item, token }) => giveItem(item("Ash", "Torch"), token("Bryn").actor, 2),
  },
  "set down": {
    by: "player",
    items: [burning("Torch")],
    act: ({ item }) => game.system.api.setDown(item("Ash", "Torch")),
  },
  "pick up": {
    by: "player",
    items: FULL_HANDS,
    prepare: (gm) => gm.run(() => game.system.api.setDown(deeds.item("Bryn", "Candle"))),
    act: ({ item, token }) => game.system.api.pickUp(token("Ash"), item("Candle", "Candle")),
  },
  "take in hand": {
    by: "player",
    items: [...FULL_HANDS, "Two-handed sword"],
    act: ({ setCarried, item }) => setCarried(item("Ash", "Two-handed sword"), "held"),
  },
  search: {
    by: "player",
    face: 12,
    prepare: (gm) => afflict(gm, "Orc", "dead"),
    act: ({ token }) => game.system.api.searchBody(token("Ash"), token("Orc")),
  },
  "light one from a stack": {
    by: "player",
    items: [stack("Torch", 3), ...FULL_HANDS],
    act: ({ item }) => game.system.api.light(item("Ash", "Torch")),
  },
  "light another": {
    by: "player",
    items: [burning("Torch", { had: 0, hadAt: 0 }), stack("Torch", 3)],
    act: ({ lightAnother, item }) => lightAnother(item("Ash", "Torch")),
  },
  refill: {
    by: "player",
    items: [burning("Lantern"), { name: "Oil", type: "gear", system: { use: "oil", quantity: 2 } }],
    prepare: (gm) => moveClock(gm, 600),
    act: ({ refill, item }) => refill(item("Ash", "Lantern"), "oil"),
  },
  "a light spell for oneself": {
    by: "player",
    items: [LIGHT],
    act: ({ roll, item }) => roll({ kind: "cast", spell: item("Ash", "Light") }),
  },
  "a light spell at a square": {
    by: "player",
    items: [{ ...LIGHT, system: { ...LIGHT.system, aim: "area" } }],
    act: ({ roll, item }) => roll({ kind: "cast", spell: item("Ash", "Light") }, [5, 6]),
  },
  "an attack with ammunition": {
    by: "player",
    items: ["Short bow", stack("Arrows", 3)],
    act: ({ roll, item }) => roll({ kind: "attack", weapon: item("Ash", "Short bow") }, [5, 8]),
  },
  "a thrown dagger": {
    by: "player",
    items: [stack("Dagger", 2)],
    act: ({ roll, item }) => roll({ kind: "attack", weapon: item("Ash", "Dagger") }, [5, 7]),
  },
  "a firebomb": {
    by: "player",
    items: [stack("Firebomb", 2), burning("Torch")],
    act: ({ roll, item }) => roll({ kind: "throw", item: item("Ash", "Firebomb") }, [6, 3]),
  },
  "a shattered lantern": {
    by: "gm",
    prepare: (gm) => cardAt(gm, "Orc", { attack: { natural: 15, total: 15 } }),
    act: ({ shatterLantern }) => shatterLantern(game.messages.contents.at(-1)),
  },
  "a card that kills a lamp's holder": {
    by: "player",
    items: [burning("Torch")],
    hasSequel: true,
    prepare: (gm) => cardAt(gm, "Ash", { damage: 30 }),
    act: ({ applyCard, token }) => applyCard(game.messages.contents.at(-1), token("Ash"), "damage"),
  },
  surprise: {
    by: "gm",
    items: [held("Sword"), burning("Torch")],
    face: 1,
    prepare: async (gm) => {
      await gm.run(() => deeds.item("Orc", "Lantern").delete());
      await enlist(gm);
    },
    act: ({ checkSurprise }) => checkSurprise(game.combats.contents[0], {}),
  },
  "a combat's start": {
    by: "gm",
    items: [wornLantern()],
    hasSequel: true,
    // A tie with another lamp would go by the new floor token's id.
    prepare: async (gm) => {
      await gm.run(() =>
        Promise.all([deeds.item("Bryn", "Candle").delete(), deeds.item("Orc", "Lantern").delete()]),
      );
      await enlist(gm);
    },
    act: () => game.combats.contents[0].startCombat(),
  },
  "a new round, with dice, burning and glare": {
    by: "player",
    items: [{ name: "Veil", type: "gear", system: { use: "shades", carried: "worn" } }],
    hasSequel: true,
    isWrongIfLate: true,
    prepare: async (gm) => {
      await setLevel(gm, "searing");
      await fight(gm);
      await afflict(gm, "Orc", "burning");
    },
    act: () => game.combats.contents[0].nextRound(),
  },
  "a combat's end": {
    by: "gm",
    items: [wornLantern()],
    prepare: fight,
    act: () => game.combats.contents[0].delete(),
  },
  "Next turn": {
    by: "gm",
    items: [burning("Torch")],
    prepare: (gm) => spendTurns(gm).then(() => afflict(gm, "Orc", "burning")),
    act: () => game.system.api.advanceTurns(1),
  },
  Undo: {
    by: "gm",
    items: [burning("Torch")],
    face: 6,
    prepare: (gm) => setOptions(gm, { fuelByDie: true }).then(() => spendTurns(gm)),
    act: () => game.system.api.undoTurn(),
  },
  "a gust": { by: "gm", items: [burning("Torch")], face: 1, act: ({ sendGust }) => sendGust() },
  "an obstacle": {
    by: "gm",
    face: 20,
    prepare: async (gm) => {
      await gm.withToken("Ash", (token) => token.update({ y: 1900 }));
      await setOptions(gm, { harsh: true });
      await gm.run(() => deeds.changeTravel({ pace: "running", rough: true }));
    },
    act: ({ rollObstacle }) => rollObstacle(),
  },
  "changing the fuel option": {
    by: "gm",
    items: [burning("Torch")],
    prepare: (gm) => moveClock(gm, 600),
    act: ({ changeOptions }) => changeOptions({ fuelByDie: true }),
  },
};
