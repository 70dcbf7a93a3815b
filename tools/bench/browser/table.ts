import type { Browser, Page } from "@playwright/test";
import { Table } from "../../../tests/browser/harness/table";
import { generatedDungeon } from "../dungeon";
import type { Measure } from "../in-browser";

const WORLDS = [
  { label: "12 tokens", monsters: 10, roomsASide: 3 },
  { label: "500 tokens", monsters: 498, roomsASide: 25 },
];
const RELOADS = 5;
const RUNS = 15;

/** Runs in the page before anything else, to be the first listener of `init` and the last of `ready`. */
function watchStartUp(): void {
  let hooks: typeof Hooks;
  Object.defineProperty(globalThis, "Hooks", {
    get: () => hooks,
    set: (value) => {
      hooks = value;
      hooks.once("init", () => performance.mark("init"));
      hooks.once("setup", () => hooks.once("ready", () => performance.measure("start-up", "init")));
    },
  });
}

async function timeStartUps(page: Page, reload: () => Promise<void>): Promise<number[]> {
  const watcher = await page.addInitScript(watchStartUp);
  const times: number[] = [];
  while (times.length < RELOADS) {
    await reload();
    times.push(await page.evaluate(() => performance.getEntriesByName("start-up")[0].duration));
  }
  // The next table uses this page.
  await watcher.dispose();
  return times;
}

/** Runs in the page: each thing from its call until its last write is stored. */
async function timeCalls(runs: number): Promise<Record<string, number[]>> {
  const { api } = game.system;
  const scene = game.scenes.current;
  const token = scene.tokens.getName("Bearer");
  const door = scene.walls.find((wall) => wall.door);
  const lantern = (): unknown => token.actor.items.getName("Lantern");
  let floor;
  const calls = {
    "lighting a lamp": () => api.light(lantern()),
    "setting it down": async () => (floor = await api.setDown(lantern())),
    "picking it up": () => api.pickUp(token, floor.actor.items.contents[0]),
    "opening or shutting a door": () => door.update({ ds: 1 - door.ds }),
    "asking lightOf for every token": () => scene.tokens.map((each) => api.lightOf(each)),
    "importing a stat line": () => api.importMonster("Goblin: AC 6 [13], HD 1-1, Att 1 × spear (1d6), ML 7"),
  };
  const times: Record<string, number[]> = {};
  for (let run = 0; run < runs; run++) {
    for (const [name, call] of Object.entries(calls)) {
      const start = performance.now();
      await call();
      (times[name] ??= []).push(performance.now() - start);
    }
    await api.snuff(lantern());
  }
  return times;
}

/** Runs in the page: from the right click until our panel is on the page. */
async function timeHud(runs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await canvas.tokens.hud.bind(canvas.scene.tokens.getName("Bearer").object);
    while (!document.querySelector(".lb-hud-panel")) await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
    await canvas.tokens.hud.close();
    await standIn.idle();
  }
  return times;
}

async function timeWorld(browser: Browser, world: (typeof WORLDS)[number]): Promise<[string, number[]][]> {
  const { walls, lights } = generatedDungeon(world.roomsASide);
  const table = await Table.open(browser);
  try {
    // The stand-in draws the map in software, which would be most of every token.
    const gm = await table.join("gm", { canvas: false });
    await gm.run(
      async (map) => {
        await game.scenes.current.createEmbeddedDocuments("Wall", map.walls);
        await game.scenes.current.createEmbeddedDocuments("AmbientLight", map.lights);
      },
      { walls, lights },
    );
    await gm.place(
      { name: "Bearer", at: [1, 1], items: ["Lantern", "Sword"] },
      { name: "Goblin", at: [4, 4], from: "Goblin" },
    );
    await gm.withToken(
      "Goblin",
      (goblin, { monsters, roomsASide }) => {
        const places = Array.from({ length: monsters }, (_place, room) => ({
          x: 100 + 600 * (room % roomsASide),
          y: 400 + 600 * Math.floor(room / roomsASide),
        }));
        const copies = places.map((place) => ({ ...goblin.toObject(), ...place }));
        return goblin.parent.createEmbeddedDocuments("Token", copies).then(() => null);
      },
      world,
    );
    const times = {
      "init to ready": await timeStartUps(gm.page, () => gm.reload()),
      ...(await gm.run(timeCalls, RUNS)),
      "opening the HUD": await (await table.join("gm2", { canvas: true, picture: true })).run(timeHud, RUNS),
    };
    return Object.entries<number[]>(times).map(([name, list]) => [
      `${name}, ${world.label}, ${walls.length} walls`,
      list,
    ]);
  } finally {
    await table.close();
  }
}

export const measure: Measure = async (browser) => {
  const timings: [string, number[]][] = [];
  for (const world of WORLDS) timings.push(...(await timeWorld(browser, world)));
  return Object.fromEntries(timings);
};
