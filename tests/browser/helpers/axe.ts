import axe from "axe-core";
import type { Seat } from "../harness";

/** What axe finds wrong within a selector. Its script is large, so a page is given it only once. */
export async function violationsIn({ page }: Seat, selector: string) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  return page.evaluate(async (within) => {
    const { violations } = await globalThis.axe.run(within, { preload: false, resultTypes: ["violations"] });
    return violations;
  }, selector);
}
