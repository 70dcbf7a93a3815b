import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { RELEASE } from "../../../tools/build/paths";
import { expect, test } from "../harness";
import { windUp } from "./evening/aftermath";
import { meetMonsters, shatterTheLantern } from "./evening/ambush";
import { loseTheTorch, passFiveTurns } from "./evening/burning-down";
import { goOnInTheDark, loseBothLamps, strikeBack } from "./evening/combat";
import { scout } from "./evening/scouting";
import { equip, lightUp } from "./evening/setting-out";

const STEPS = {
  "the GM opens the demo, and the party takes on gear": equip,
  "two lamps are lit, and everyone picks one to keep with": lightUp,
  "five turns pass, and one too many is undone": passFiveTurns,
  "the torch dies and is replaced": loseTheTorch,
  "the thief scouts unlit, then by a candle": scout,
  "monsters surprise the party": meetMonsters,
  "a natural 15 shatters the worn lantern": shatterTheLantern,
  "the party goes first and throws a firebomb": strikeBack,
  "a foe brings a lamp, and both sides lose theirs": loseBothLamps,
  "the fight goes on in the dark": goOnInTheDark,
  "the fight ends, a hireling leaves, and everyone reloads": windUp,
};

/** What users install: the release zip, unpacked where nothing of the checkout is near. */
test.use({
  folder: async ({ generation }, use) => {
    const folder = mkdtempSync(join(tmpdir(), `lampbearer-v${generation}-`));
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(RELEASE, "lampbearer.zip"))))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

test("a GM and two players spend an evening in the demo dungeon", async ({ table }) => {
  test.slow();
  table.world.settings["lampbearer.welcomed"] = false;
  const [gm, one, two] = [
    await table.join("gm", { canvas: true }),
    await table.join("player1", { canvas: true }),
    await table.join("player2", { canvas: true }),
  ];
  for (const [title, play] of Object.entries(STEPS)) {
    await test.step(title, async () => {
      await play({ table, gm, one, two });
      expect(table.diceLeft, "dice that were to be rolled").toEqual([]);
    });
  }
});
