import { test as base, expect } from "@playwright/test";
import { Table, type WorldChoice } from "./table";

export { expect };
export type { Seat } from "./seat";
export type { Table };

export const test = base.extend<{ generation: 13 | 14; world: WorldChoice; seed: number; table: Table }>({
  generation: [14, { option: true }],
  world: ["empty", { option: true }],
  seed: [1, { option: true }],
  table: async ({ browser, generation, world, seed }, use) => {
    const table = await Table.open(browser, { generation, world, seed });
    await use(table);
    await table.close();
    expect(table.errors, "errors on the pages").toEqual([]);
  },
});
