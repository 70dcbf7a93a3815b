import type { Locator } from "@playwright/test";
import type { Table } from "../harness";

/** Clicks, and waits until everyone has seen what that set off. */
export async function click(table: Table, button: Locator) {
  await button.click();
  await table.settle();
}

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
