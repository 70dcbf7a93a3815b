import { expect, test } from "../harness";

test("settling runs each short timer and what it sets off, but no cleared timer and no time limit", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.run(() => {
    globalThis.heard = [];
    game.socket.on("system.lampbearer", (word) => setTimeout(() => heard.push(word), 1000));
  });
  await gm.run(() => {
    const say = (word, delay) => setTimeout(() => game.socket.emit("system.lampbearer", word), delay);
    say("second", 1000);
    say("first", 500);
    say("a time limit", 3_600_000);
    clearTimeout(say("cleared", 700));
  });
  expect(await player.page.evaluate(() => heard)).toEqual(["first", "second"]);
});

test("a seat leaves without a goodbye, and the next user of its page finds nothing of it", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(() => {
    globalThis.heard = [];
    game.socket.on("system.lampbearer", (word) => heard.push(word));
  });
  await player.run(() => {
    localStorage.left = sessionStorage.left = globalThis.left = "behind";
    addEventListener("pagehide", () => game.socket.emit("system.lampbearer", "goodbye"));
  });
  await player.leave();
  expect(await gm.run(() => [heard, game.users.filter(({ active }) => active).length])).toEqual([[], 1]);

  const next = await table.join("player2");
  expect(next.page).toBe(player.page);
  expect(await next.run(() => [localStorage.length, sessionStorage.length, "left" in globalThis])).toEqual([
    0,
    0,
    false,
  ]);
});

test("time passes for a stalled tab all at once, and its timers fire before it hears what it missed", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.run(() => {
    globalThis.heard = [];
    const [began, serverBegan] = [performance.now(), game.time.serverTime];
    const hasPassed = () => Math.min(performance.now() - began, game.time.serverTime - serverBegan) > 119_000;
    game.socket.on("system.lampbearer", (word) => heard.push(word));
    setTimeout(() => heard.push(hasPassed() ? "late timer" : "timer"), 90_000);
  });
  await gm.run(() => void setTimeout(() => game.socket.emit("system.lampbearer", "message"), 60_000));
  table.stall(player);
  await table.pass(120);
  expect(await player.page.evaluate(() => heard)).toEqual([]);
  await table.wake(player);
  expect(await player.page.evaluate(() => heard)).toEqual(["late timer", "message"]);
});
