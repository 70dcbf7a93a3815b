import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test, type Seat } from "../harness";
import { burning, stack } from "../helpers/set-up";
import { TAKEOVER_SECONDS } from "../host/once/stage";
import { doDeed } from "./soak/deeds";
import { viewOfTable } from "./soak/view";

const LONG = process.env.npm_lifecycle_event === "soak";
const STEPS = LONG ? 1500 : 75;
const SEED = Number(process.env.SOAK_SEED ?? 1);
const PLAYERS = ["player1", "player2", "player3"] as const;
const EVERYONE = ["gm", "gm2", ...PLAYERS] as const;
const PLAYER_DEEDS = [
  "move",
  "move",
  "light",
  "light",
  "snuff",
  "setDown",
  "pickUp",
  "pickUp",
  "give",
  "endTurn",
];
const GM_DEEDS = [
  ...PLAYER_DEEDS,
  "endTurn",
  "stepBack",
  "door",
  "turn",
  "turn",
  "turn",
  "undo",
  "undo",
  "scene",
];

test.use({ seed: SEED });

test(`five clients agree after ${STEPS} steps of random play, seed ${SEED}`, async ({ table }) => {
  test.setTimeout(STEPS * 5000);
  const random = xoroshiro128plus(SEED);
  random.jump();
  const roll = (faces: number) => uniformInt(random, 0, faces - 1);
  const pick = <Each>(list: readonly Each[]) => list[roll(list.length)]!;
  const act = (seat: Seat, deed = pick(seat.name.startsWith("gm") ? GM_DEEDS : PLAYER_DEEDS)) =>
    seat.page.evaluate(doDeed, { deed, picks: Array.from({ length: 9 }, () => roll(1000)) });
  const online = () => [...table.seats];
  const fillSeats = async () => {
    for (const name of EVERYONE) {
      if (!online().some((seat) => seat.name === name)) await table.join(name);
    }
  };

  await fillSeats();
  const [gm] = online();
  const kit = [
    burning("Torch"),
    stack("Torch", Math.ceil(STEPS / 10)),
    stack("Candle", 5),
    "Lantern",
    "Tinderbox",
    "Dagger",
  ];
  await gm.place(
    ...PLAYERS.flatMap((owner, row) =>
      [1, 2].map((column) => ({ name: `${owner} ${column}`, at: [column, row + 1], owner, items: kit })),
    ),
    { name: "Warden", at: [6, 1], type: "monster", items: [burning("Lantern")] },
    { name: "Lurker", at: [7, 2], type: "monster" },
  );
  await gm.run(async () => {
    await game.scenes.current.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 900], door: 1 }]);
    // The same party on a second map, with monsters of its own.
    await Scene.create({ ...game.scenes.current.toObject(), name: "Below", active: false });
  });
  const { quantities } = await gm.run(viewOfTable);

  async function expectAgreement() {
    await fillSeats();
    await table.pass(TAKEOVER_SECONDS);
    await expect(async () => {
      await table.settle();
      const [first, ...rest] = await Promise.all(online().map(({ page }) => page.evaluate(viewOfTable)));
      for (const view of rest) expect(view).toEqual(first);
      expect(first.quantities).toEqual(quantities);
      expect(first.lamps.filter(({ secondsLeft, given }) => secondsLeft > given)).toEqual([]);
      expect(first.lamps.filter(({ isAhead }) => isAhead)).toEqual([]);
      expect(first.notices).toEqual([...new Set(first.notices)]);
    }).toPass({ timeout: 20_000 });
    expect(table.errors).toEqual([]);
  }

  let stalled: Seat | null = null;
  for (let step = 1; step <= STEPS; step++) {
    // Each user acts at the same moment as the others. The GM has two tabs, but one pair of hands.
    const tab = pick(online().filter(({ name }) => name.startsWith("gm")));
    const acting = online().filter((seat) => seat === tab || !seat.name.startsWith("gm"));
    const mishap = roll(12);
    if (mishap === 1) void table.atWrite(1 + roll(8), "stall").then((seat) => (stalled = seat));
    const deeds = acting.map((seat) => act(seat));
    let isOver = false;
    void Promise.allSettled(deeds).then(() => (isOver = true));
    if (mishap === 0 && online().length > 2) {
      const seat = pick(online());
      await seat.page.waitForTimeout(roll(30));
      await (roll(2) ? seat.reload() : seat.leave());
    }
    const stallSeconds = pick([2, 6, TAKEOVER_SECONDS, 25]);
    await table.settle();
    table.allowWrites();
    if (stalled) await table.pass(stallSeconds).then(() => table.wake(stalled));
    stalled = null;
    // Whoever is waiting for a tab that has gone waits until a time limit.
    while (!isOver) await table.pass(1);
    if (mishap !== 0) await Promise.all(deeds);
    await table.settle();
    if (step % 25 === 0) await expectAgreement();
    if (step % 25 === 10 && table.seats.has(tab)) await act(tab, "combat").then(() => table.settle());
  }
  expect(table.writes.filter(({ type }) => type === "Item").length).toBeGreaterThan(STEPS / 2);
});
