import type { Seat, Table } from "../harness";

type Step = "startCombat" | "nextTurn" | "previousTurn" | "nextRound" | "previousRound" | "delete";

/** Creates a combat of these tokens, makes it the viewed one, and gives its id. */
export const createCombat = (gm: Seat, ...names: string[]): Promise<string> =>
  gm.run(async (wanted) => {
    const scene = game.scenes.current;
    const combat = await Combat.implementation.create({ scene: scene.id });
    await combat.activate();
    const tokens = wanted.map((name) => scene.tokens.getName(name));
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat.id;
  }, names);

/** Calls a method of the combat with this id, or else of the viewed one. */
export async function step(seat: Seat, method: Step, { times = 1, id = "" } = {}) {
  for (let count = 0; count < times; count++)
    await seat.run(
      async ([id, name]) => void (await (game.combats.get(id) ?? game.combat)[name]()),
      [id, method],
    );
}

export async function beginCombat(gm: Seat, ...names: string[]) {
  const id = await createCombat(gm, ...names);
  await step(gm, "startCombat");
  return id;
}

/** The round, whose turn it is and the world time, as "2 Ash 60". */
export const positionOf = (seat: Seat): Promise<string> =>
  seat.run(() => `${game.combat.round} ${game.combat.combatant?.name} ${game.time.worldTime}`);

/** Makes a step that reaches the server only after `meanwhile`, as one from a slow connection does. */
export async function lateStep(table: Table, seat: Seat, method: Step, meanwhile: () => Promise<unknown>) {
  await seat.page.evaluate(async (name) => {
    const { send } = WebSocket.prototype;
    await new Promise<void>((held) => {
      WebSocket.prototype.send = function (message) {
        if (JSON.parse(message).kind !== "operation") return send.call(this, message);
        WebSocket.prototype.send = send;
        window.releaseStep = () => send.call(this, message);
        held();
      };
      void game.combat[name]();
    });
  }, method);
  await meanwhile();
  await seat.page.evaluate(() => window.releaseStep());
  await table.settle();
}

/** A step that does not wait for the table to settle, which it cannot while a late step is held. */
export const stepNow = (seat: Seat, method: Step) =>
  seat.page.evaluate(async (name) => void (await game.combat[name]()), method);

/** What a calendar module does while its clock is locked. */
export const lockCalendar = (seat: Seat) =>
  seat.run(() =>
    Hooks.on("preUpdateCombat", (_combat, _changes, options) => {
      if (options.worldTime) options.worldTime.delta = 0;
    }),
  );

export const skipDefeated = (gm: Seat) =>
  gm.run(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));

/** Clicks a lamp's button on its bearer's sheet, and agrees to any waste. */
export async function useLampButton(seat: Seat, bearer: string, label: string) {
  await seat.withToken(
    bearer,
    async ({ actor }, wanted) => {
      foundry.applications.api.DialogV2.confirm = async () => true;
      const { element } = await actor.sheet.render({ force: true });
      const buttons = [...element.querySelectorAll("button")];
      buttons.find((each) => (each.ariaLabel ?? each.textContent.trim()) === wanted).click();
      await actor.sheet.close();
    },
    label,
  );
}

/** Drops a carried item on another's sheet. */
export const handOver = (gm: Seat, from: string, item: string, to: string) =>
  gm.withToken(
    from,
    ({ actor, parent }, [item, to]) =>
      parent.tokens.getName(to).actor.sheet._onDropItem(new DragEvent("drop"), actor.items.getName(item)),
    [item, to],
  );
