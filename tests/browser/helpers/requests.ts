import type { Seat } from "../harness";

/** Sends a request as a macro could, and resolves to the refusal's words, or "done". */
export const ask = (seat: Seat, name: string, payload: unknown, steps: unknown[] = []) =>
  seat.page.evaluate(
    (request) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on("system.lampbearer", (reply) => reply.id === id && resolve(reply.refusal ?? "done"));
        game.socket.emit("system.lampbearer", {
          kind: "request",
          id,
          deadline: game.time.serverTime + 60_000,
          ...request,
        });
      }),
    { name, payload, steps },
  );

/** The uuid of every token by its name, and of every item as "Ash/Torch". */
export const uuidsOf = (seat: Seat) =>
  seat.run(() =>
    Object.fromEntries(
      game.scenes.contents
        .flatMap((scene) => scene.tokens.contents)
        .flatMap(({ name, uuid, actor }) => [
          [name, uuid],
          ...actor.items.map((item) => [`${name}/${item.name}`, item.uuid]),
        ]),
    ),
  );

export const writeCard = (seat: Seat, facts: object, whisper: string[] = []) =>
  seat.run(async (data) => (await ChatMessage.create(data)).id, {
    content: "A card",
    whisper,
    flags: { lampbearer: { facts } },
  });

export const LIGHT = { from: "Light", system: { memorised: 3 } };
