import { expect, type Seat } from "../../harness";
import { track } from "../../helpers/combat";
import { advance, openPanel, reports } from "../../helpers/delve";
import { clockOf } from "../../helpers/set-up";
import type { Company } from "./company";

/** All that a user could tell of the game: the clock, every token's light, lamps and gear, the chat and the panel. */
async function viewOf(seat: Seat) {
  await seat.sidebar("chat");
  const panel = await (await openPanel(seat)).innerText();
  const world = await seat.run(() => ({
    clock: game.time.worldTime,
    combats: game.combats.size,
    tokens: canvas.scene.tokens.map((token) => ({
      stored: token,
      actor: token.actor,
      glows: token.object.emitsLight,
      light: game.system.api.lightOf(token),
      lamps: game.system.api.lampsOf(token),
    })),
  }));
  return { ...world, panel, chat: await seat.chat.locator(".message-content").allInnerTexts() };
}

export async function windUp({ table, gm, one, two }: Company) {
  expect(await clockOf(gm)).toBe(8 * 600 + 3 * 60);
  const [explorationDie, loyalty, wandersOff] = [4, [3, 3], 1];
  table.dice(explorationDie);
  await track(gm, "endCombat");
  expect(await clockOf(one)).toBe(9 * 600);
  await expect(reports(two).last(), "the light failed only in mid-turn").not.toContainText("Hob");
  table.dice(explorationDie, ...loyalty, wandersOff);
  await advance(gm, 1);
  await expect(reports(two).last()).toContainText(
    /Turn 10.*Hob wanders off into the dark.*rolled 6, needed 5 or less/s,
  );

  const writes = table.writes.length;
  for (const seat of [gm, one, two]) {
    const before = await viewOf(seat);
    await seat.reload();
    expect(await viewOf(seat), seat.name).toEqual(before);
  }
  expect(table.writes.slice(writes)).toEqual([]);
}
