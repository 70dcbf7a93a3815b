import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table } from "../harness";

/** Clicks, and waits until everyone has seen what that set off. */
export async function click(table: Table, button: Locator) {
  await button.click();
  await table.settle();
}

/** Answers the question that a seat is being asked, which must hold `text`. */
export async function answer({ page }: Seat, text: string, choice = "Yes") {
  const question = page.locator(".application:has(.lb-question)");
  await expect(question).toContainText(text);
  await question.getByRole("button", { name: choice }).click();
  await expect(question).toHaveCount(0);
}

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
