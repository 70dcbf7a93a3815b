import { withInventoryLock } from "../host/locks";
import { refuse, requireGM, requireOwner } from "../host/refusal";
import { worldTime } from "../host/time";
import { gearQuantity, gearWithUse, itemsOfType, type LampItem } from "../model/document-types";
import { FLASK_SECONDS, LUME_SECONDS, lumesToFill, reserveSeconds } from "../rules/lamps/fuel";
import type { GearUse } from "../rules/model/item";

const REFILLS = ["oil", "lumes"] as const;
type Refill = (typeof REFILLS)[number];

/** What to store to give a lamp this much. Nothing relights itself, so a spent lamp stays out. */
function withFuel(
  { system }: LampItem,
  seconds: number,
): { had: number; hadAt: number; stage: number; lit: boolean } {
  return { ...system.fuelSnapshot(), had: Math.round(seconds), lit: system.isBurning() };
}

/** Edits what is left. It may be more than the lamp holds when full. */
export async function setFuel(lamp: LampItem, seconds: number): Promise<void> {
  requireOwner(lamp, game.user);
  if (!Number.isFinite(seconds) || seconds < 0) refuse("LAMPBEARER.Lamps.badFuel");
  if (lamp.system.duration === 0) refuse("LAMPBEARER.Lamps.needsNoFuel", { item: lamp.name });
  await lamp.update({ system: withFuel(lamp, seconds) });
}

export async function setTended(lamp: LampItem, tended: boolean): Promise<void> {
  requireGM(game.user);
  await lamp.update({ system: { ...(lamp.system.lit ? lamp.system.fuelSnapshot() : {}), tended } });
}

/** What its bearer could pour into a lamp now, oil first. */
export function fuelAtHand(lamp: LampItem): Refill[] {
  if (!lamp.system.refillable || lamp.system.secondsLeft() >= lamp.system.duration) return [];
  return REFILLS.filter((use) => gearWithUse(lamp.actor, use).length > 0);
}

/** Tops a lamp up with one flask, or with as many lumes as fit. */
export function refill(lamp: LampItem, use: Refill): Promise<void> {
  return withInventoryLock(async () => {
    requireOwner(lamp, game.user);
    const [stack] = gearWithUse(lamp.actor, use);
    if (!stack || !fuelAtHand(lamp).includes(use))
      refuse("LAMPBEARER.Lamps.cannotRefill", { item: lamp.name });
    const { duration } = lamp.system;
    const left = lamp.system.secondsLeft();
    const used = use === "oil" ? 1 : lumesToFill(left, duration, stack.system.quantity);
    const seconds = Math.min(duration, left + used * (use === "oil" ? FLASK_SECONDS : LUME_SECONDS));
    const quantity = stack.system.quantity - used;
    // One write, so that the fuel is never in both places or in neither.
    await lamp.actor?.updateEmbeddedDocuments("Item", [
      { _id: lamp.id, system: withFuel(lamp, seconds) },
      { _id: stack.id, system: { quantity } },
    ]);
    if (quantity === 0) await stack.delete();
  });
}

/** Packs store no time, so a lamp that ships burning starts to use fuel when its bearer is placed. */
export async function startPackLamps(tokens: TokenDocument.Implementation[]): Promise<void> {
  // Both of a GM's tabs write the same thing, so there is no need to ask which is the acting one.
  if (!game.user.isActiveGM) return;
  const now = worldTime();
  const lamps = new Set(tokens.flatMap(({ actor }) => itemsOfType(actor, "lamp")));
  const shipped = [...lamps].filter(({ system }) => system.lit && !system.tended && system.hadAt === null);
  await Promise.all(shipped.map((lamp) => lamp.update({ system: { litAt: now, hadAt: now } })));
}

/** Seconds of light in what these actors carry between them, apart from what is burning. */
export function lightInReserve(...actors: Actor.Implementation[]): number {
  const lamps = actors.flatMap((actor) => itemsOfType(actor, "lamp")).map(({ system }) => system);
  const total = (use: GearUse): number => actors.reduce((sum, actor) => sum + gearQuantity(actor, use), 0);
  return reserveSeconds({
    spares: lamps
      .filter((lamp) => lamp.traits.portable && !lamp.isBurning())
      .map((lamp) => ({ seconds: lamp.secondsLeft(), quantity: lamp.quantity })),
    flasks: total("oil"),
    lumes: total("lumes"),
    hasRefillableLamp: lamps.some((lamp) => lamp.refillable && lamp.quantity > 0),
  });
}
