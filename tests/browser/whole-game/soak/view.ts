/** All that clients must agree on. Runs in a page, so it may use nothing from outside. */
export function viewOfTable() {
  const { api } = game.system;
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .sort((a, b) => a.uuid.localeCompare(b.uuid));
  const actors = new Set(tokens.map(({ actor }) => actor));
  const quantities = {};
  for (const { name, system } of [...actors].flatMap(({ items }) => items.contents)) {
    quantities[name] = (quantities[name] ?? 0) + system.quantity;
  }
  const [combat] = game.combats.contents;
  return {
    time: game.time.worldTime,
    statuses: tokens.map((token) => `${token.name} ${api.lightOf(token).status}`),
    order: combat && [combat.round, combat.turn, ...combat.turns.map(({ name }) => name)],
    quantities,
    lamps: tokens
      .flatMap((token) => api.lampsOf(token))
      .map(({ item, burning, secondsLeft }) => ({
        uuid: item.uuid,
        burning,
        secondsLeft,
        // After Undo, such a lamp would burn for nothing until the clock caught up.
        isAhead: item.system.lit && item.system.hadAt > game.time.worldTime,
        given: item.system.duration,
      }))
      .sort((a, b) => a.uuid.localeCompare(b.uuid)),
    notices: game.messages.contents
      .flatMap((message) => message.flags.lampbearer?.notices ?? [])
      .map(({ lamp, litAt, kind }) => `${lamp} ${litAt} ${kind}`)
      .sort(),
  };
}
