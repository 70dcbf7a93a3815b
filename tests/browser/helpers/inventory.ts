import type { Seat } from "../harness";

export const itemField = (seat, name, item, field) =>
  seat.withToken(name, ({ actor }, [item, field]) => actor.items.getName(item).system[field], [item, field]);

export const gearOf = (seat, name) =>
  seat.withToken(name, ({ actor }) =>
    actor.items.map(({ name, system }) => `${system.quantity} ${name} ${system.carried}`),
  );

/** Every item that a token's actor has, as "2 Torch", in order of name. */
export function itemsOf(seat: Seat, token: string): Promise<string[]> {
  return seat.withToken(token, ({ actor }) =>
    actor.items.contents
      .toSorted((a, b) => a.name.localeCompare(b.name) || a.system.quantity - b.system.quantity)
      .map((item) => `${item.system.quantity} ${item.name}`),
  );
}

/** The names of the things on the floor. */
export function floorOf(seat: Seat): Promise<string[]> {
  return seat.run(() =>
    game.scenes.current.tokens.filter(({ actor }) => actor?.type === "floor").map(({ name }) => name),
  );
}
