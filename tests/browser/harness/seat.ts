import type { Page } from "@playwright/test";
import { SEATS, type SeatName } from "../../stand-in/shared/users";
import { placeInPage, type Placement } from "./place";
import type { Table } from "./table";

type Square = [column: number, row: number];

/** One user's page. Tokens are named, and every action waits for the table to settle. */
export class Seat {
  constructor(
    private readonly table: Table,
    readonly name: SeatName,
    readonly page: Page,
    private readonly hasCanvas: boolean,
  ) {}

  async load(url: string) {
    this.table.seats.delete(this);
    let onError;
    const crashed = new Promise((_resolve, reject) => this.page.once("pageerror", (onError = reject)));
    const ready = Promise.all([this.table.arrivalOf(this), this.page.goto(url, { waitUntil: "commit" })]);
    await Promise.race([ready, crashed]).finally(() => this.page.off("pageerror", onError));
    this.table.seats.add(this);
    await this.table.settle();
  }

  reload() {
    return this.load(this.page.url());
  }

  leave() {
    return this.table.dismiss(this);
  }

  /** `page.evaluate`, then settling. A document that the callback returns comes back as its data. */
  async run(callback, argument?) {
    const result = await this.page.evaluate(
      `(async () => JSON.stringify(await (${callback})(${JSON.stringify(argument)})))()`,
    );
    await this.table.settle();
    return result === undefined ? undefined : JSON.parse(result);
  }

  /** Like `run`, with the named TokenDocument as the callback's first argument. */
  withToken(name: string, callback, argument?) {
    const find = (wanted) => {
      const token = game.scenes.current.tokens.getName(wanted);
      if (!token) throw new Error(`There is no token named "${wanted}".`);
      return token;
    };
    return this.run(`(argument) => (${callback})((${find})(${JSON.stringify(name)}), argument)`, argument);
  }

  /** Creates an actor and a token for each placement. For the GM only. */
  place(...placements: Placement[]) {
    return this.run(
      placeInPage,
      placements.map((placement) => ({ ...placement, ownerId: SEATS[placement.owner]?._id })),
    );
  }

  /** Where a token's centre or a square's is on the screen, panning first if it is near the edge. */
  async pointOf(target: string | Square) {
    if (!this.hasCanvas) throw new Error(`${this.name} has no map: join with { canvas: true }.`);
    const onMap =
      typeof target === "string"
        ? await this.withToken(target, (token) => token.getCenterPoint(token._source))
        : await this.page.evaluate(([j, i]) => canvas.grid.getCenterPoint({ i, j }), target);
    return this.page.evaluate((point) => {
      const { x, y } = canvas.clientCoordinatesFromCanvas(point);
      if (x < 110 || x > innerWidth - 360 || y < 60 || y > innerHeight - 100) canvas.pan(point);
      return canvas.clientCoordinatesFromCanvas(point);
    }, onMap);
  }

  async hover(target: string | Square) {
    const { x, y } = await this.pointOf(target);
    await this.page.mouse.move(x, y);
    await this.table.settle();
  }

  async click(target: string | Square, options = {}) {
    const { x, y } = await this.pointOf(target);
    await this.page.mouse.click(x, y, options);
    await this.table.settle();
  }

  async select(...names: string[]) {
    await this.click(names[0]);
    await this.page.keyboard.down("Shift");
    for (const name of names.slice(1)) await this.click(name);
    await this.page.keyboard.up("Shift");
  }

  async target(...names: string[]) {
    await this.page.evaluate(() => document.activeElement.blur());
    for (const [index, name] of names.entries()) {
      await this.hover(name);
      await this.page.keyboard.press(index ? "Shift+KeyT" : "KeyT");
    }
    await this.table.settle();
  }

  /** Drags with the mouse. `whileHeld` runs before the button is let go. */
  async dragToken(name: string, to: Square, whileHeld?: () => Promise<unknown>) {
    const { x, y } = await this.pointOf(name);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    // Panning to a far square can bring it under the pointer, which would make this a click.
    await this.page.mouse.move(x + 15, y);
    await this.hover(to);
    await whileHeld?.();
    await this.page.mouse.up();
    await this.table.settle();
  }

  async openHud(name: string) {
    await this.click(name, { button: "right" });
    return this.page.locator("#token-hud");
  }

  async openSheet(name: string) {
    await this.click(name, { clickCount: 2 });
    return this.page.locator(`[id="${await this.withToken(name, (token) => token.actor.sheet.id)}"]`);
  }

  async closeWindows() {
    await this.run(() =>
      Promise.all(
        [...foundry.applications.instances.values()].map(
          (app) => app.hasFrame && app.close().then(() => null),
        ),
      ),
    );
  }

  /** Shows chat, combat, scenes, actors, items, journal, tables, compendium or settings. */
  async sidebar(tab: string) {
    await this.page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
    return this.page.locator(`#${tab}`);
  }

  async openPack(name: string) {
    await (await this.sidebar("compendium")).locator(`[data-entry-id$=".${name}"] a`).click();
    return this.page.locator(`#compendium-${name}`);
  }

  /** The cards in this user's chat log. */
  get chat() {
    return this.page.locator(".chat-log > .chat-message");
  }

  get tooltip() {
    return this.page.locator("#tooltip.active");
  }

  /** The text of every notification that this page has shown. */
  notifications(): Promise<string[]> {
    return this.run(() => ui.notifications.history.map(({ text }) => text));
  }

  lightOf(name: string) {
    return this.withToken(name, (token) => game.system.api.lightOf(token));
  }

  lampsOf(name: string) {
    return this.withToken(name, (token) =>
      game.system.api.lampsOf(token).map(({ item, ...lamp }) => ({ name: item.name, ...lamp })),
    );
  }

  /** The radii, in scene units from the token's edge, of the light that this client draws for it. */
  glowOf(name: string) {
    return this.withToken(name, ({ object }) => {
      const { bright = 0, dim = 0 } = object.emitsLight ? object.light.data : {};
      const units = (pixels) =>
        pixels && Math.round((pixels - object.externalRadius) / canvas.dimensions.distancePixels);
      return { bright: units(bright), dim: units(dim) };
    });
  }
}
