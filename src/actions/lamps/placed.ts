import { isLamp, itemsOfType } from "../../data/kinds";
import { worldTime } from "../../host/clock";
import { requireGM } from "../../host/refusal";
import { withRequestLock } from "../../host/relay";
import { placeOnFloor, type FloorPosition } from "../items/place";

/** Packs store no time, so a lamp that ships burning starts to use fuel when its bearer is placed. */
export async function startPackLamps(tokens: TokenDocument.Implementation[]): Promise<void> {
  // Both of a GM's tabs write the same thing, so there is no election to wait for.
  if (!game.user.isActiveGM) return;
  const now = worldTime();
  const lamps = new Set(tokens.flatMap(({ actor }) => itemsOfType(actor, "lamp")));
  const shipped = [...lamps].filter(({ system }) => system.lit && !system.tended && system.hadAt === null);
  await Promise.all(shipped.map((lamp) => lamp.update({ system: { litAt: now, hadAt: now } })));
}

/** The GM furnishes a room with a copy of an item. A lamp is placed burning and tended. */
export async function placeCopyOnFloor(item: Item.Implementation, position: FloorPosition): Promise<void> {
  requireGM(game.user);
  const data = item.toObject();
  const now = worldTime();
  const burning = isLamp(item) ? { quantity: 1, lit: true, litAt: now, hadAt: now, tended: true } : {};
  await withRequestLock(() => placeOnFloor({ ...data, system: { ...data.system, ...burning } }, position));
}
