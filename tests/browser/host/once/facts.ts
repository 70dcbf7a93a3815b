/**
 * The world as sorted lines, less all that differs between two runs of one action: new ids, real times, which GM
 * wrote, and the plans' own marks. Runs in a page, so it may use nothing from outside.
 */
export function factsOfWorld(knownIds: string[]): string[] {
  const IGNORED =
    /^(_id|_stats|ownership|delta|timestamp|steppedAt|begunAt|steps|mark|rolls|whisper|author)$/;
  const lines = [];
  const walk = (path, value) => {
    if (value && typeof value === "object") {
      for (const [key, each] of Object.entries(value))
        if (!IGNORED.test(key)) walk(`${path}.${each?._id ? (each.name ?? "") : key}`, each);
    } else if (value !== null && value !== undefined) lines.push(`${path} = ${value}`);
  };
  for (const token of game.scenes.current.tokens)
    walk(token.name, { ...token.toObject(), actor: token.actor.toObject() });
  walk(
    "chat",
    game.messages.map((message) => message.toObject()),
  );
  walk(
    "combat",
    game.combats.map((combat) => combat.toObject()),
  );
  for (const key of ["delve", "options"]) walk(key, game.settings.get("lampbearer", key));
  walk("time", game.time.worldTime);
  const withoutNewIds = (line) => line.replace(/\b\w{16}\b/g, (id) => (knownIds.includes(id) ? id : "new"));
  return lines.map((line) => withoutNewIds(line).replace(/\s+/g, " ")).sort();
}

/** The lines that one list has more of than the other, each with its sign. */
export function changesBetween(before: string[], after: string[]) {
  const counts = new Map<string, number>();
  for (const line of before) counts.set(line, (counts.get(line) ?? 0) - 1);
  for (const line of after) counts.set(line, (counts.get(line) ?? 0) + 1);
  return [...counts]
    .flatMap(([line, by]) => Array<string>(Math.abs(by)).fill(`${by > 0 ? "+" : "-"} ${line}`))
    .sort();
}
