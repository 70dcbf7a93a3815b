import { isDeepStrictEqual } from "node:util";
import type { Browser, Page } from "@playwright/test";
import { startServer } from "../../stand-in/server";
import { CONTEXT } from "./browser";

const vacant = new Set<Room>();

/** A server and its pages, which one table after another uses: a page loads several times faster the second time. */
export class Room {
  readonly #spare: Page[] = [];
  readonly #taken = new Set<Page>();

  static async take(browser: Browser, system) {
    const found = [...vacant].find((room) => room.browser === browser && room.system === system);
    if (found && vacant.delete(found)) return found;
    const room = new Room(browser, system, await startServer({ system, cached: true }));
    browser.once("disconnected", room.server.close);
    return room;
  }

  private constructor(
    private readonly browser: Browser,
    private readonly system,
    readonly server: Awaited<ReturnType<typeof startServer>>,
  ) {}

  async #newPage() {
    const page = await (await this.browser.newContext(CONTEXT)).newPage();
    // tsx wraps named functions in this, also those sent to a page.
    await page.addInitScript("globalThis.__name = (value) => value");
    return page;
  }

  async takePage(viewport = CONTEXT.viewport) {
    const page = this.#spare.pop() ?? (await this.#newPage());
    this.#taken.add(page);
    if (!isDeepStrictEqual(page.viewportSize(), viewport)) await page.setViewportSize(viewport);
    return page;
  }

  /** Leaves nothing of its last user on a page: no script, storage, listener or pointer. */
  async returnPage(page: Page) {
    this.#taken.delete(page);
    await page.goto(`${this.server.url}/blank`);
    await page.mouse.move(0, 0);
    page.removeAllListeners("pageerror").removeAllListeners("console");
    this.#spare.push(page);
  }

  async vacate() {
    await Promise.all([...this.#taken].map((page) => this.returnPage(page)));
    vacant.add(this);
  }
}
