import { test as base, expect } from "@playwright/test";
import { Table, type TableOptions } from "./table";

export { expect };
export type { Seat } from "./seat";
export type { Table };

/** Marks a test of something that differs between v13 and v14, so that `npm test` runs it on both. */
export const BOTH_GENERATIONS = { tag: "@generations" };

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [14, { option: true }],
  world: ["empty", { option: true }],
  seed: [1, { option: true }],
  folder: [undefined, { option: true }],
  entry: [undefined, { option: true }],
  table: async ({ browser, generation, world, seed, folder, entry }, use) => {
    const table = await Table.open(browser, { generation, world, seed, folder, entry });
    await use(table);
    await table.close();
    expect(table.errors, "errors on the pages").toEqual([]);
  },
});
