import { Table } from "../../../tests/browser/harness/table";
import { generatedDungeon } from "../dungeon";
import type { Measure } from "../in-browser";
import { LAMPS, workloadOf } from "../workload";

const WARM_UP = 100;

/** Runs in the page: from the start of the update hook until every listener has heard the news, badges included. */
async function timeMoves(moves: { index: number; x: number; y: number }[]): Promise<number[]> {
  const times: number[] = [];
  const callAll = Hooks.callAll.bind(Hooks);
  let start = 0;
  Hooks.callAll = (hook: string, ...args: unknown[]) => {
    if (hook === "updateToken") start = performance.now();
    const result = callAll(hook, ...args);
    if (hook === "lampbearer.lightChanged") times.push(performance.now() - start);
    return result;
  };
  for (const { index, x, y } of moves) await canvas.scene.tokens.getName(String(index)).update({ x, y });
  return times;
}

/** A small dungeon, so that the lamps' crowds overlap and head-count has real work. */
export const measure: Measure = async (browser) => {
  const dungeon = generatedDungeon(7);
  const { tokenInputs, moves } = workloadOf(dungeon);
  const cornerOf = ({ x, y }: { x: number; y: number }): object => ({
    x: Math.round(x - 50),
    y: Math.round(y - 50),
  });
  const table = await Table.open(browser);
  try {
    const gm = await table.join("gm", { canvas: true, picture: true });
    await gm.run(async ({ walls, lights }) => {
      await canvas.scene.update({ tokenVision: true, width: 4500, height: 4500 });
      await canvas.scene.createEmbeddedDocuments("Wall", walls);
      await canvas.scene.createEmbeddedDocuments("AmbientLight", lights);
    }, dungeon);
    await gm.place(
      ...tokenInputs.map((tokenInput, index) => ({
        name: tokenInput.id,
        at: [0, 0] as [number, number],
        items: index < LAMPS ? [{ from: "Torch", system: { lit: true, quantity: 1, carried: "held" } }] : [],
        token: cornerOf(tokenInput),
      })),
    );
    const times = await gm.run(
      timeMoves,
      moves.map(({ index, tokenInput }) => ({ index, ...cornerOf(tokenInput) })),
    );
    if (times.length !== moves.length)
      throw new Error(`${moves.length} moves made ${times.length} changes of light.`);
    return { "a bearer's move, from update hook to last badge": times.slice(WARM_UP) };
  } finally {
    await table.close();
  }
};
