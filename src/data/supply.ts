import type { GearUse } from "../rules/item";
import { isPortable } from "../rules/lamp";
import { reserveSeconds } from "../rules/supply";
import { gearWithUse, itemsOfType } from "./kinds";

export function gearQuantity(actor: Actor.Implementation | null, use: GearUse): number {
  return gearWithUse(actor, use).reduce((sum, { system }) => sum + system.quantity, 0);
}

/** Seconds of light in what these actors carry between them, apart from what is burning. */
export function lightInReserve(...actors: Actor.Implementation[]): number {
  const lamps = actors.flatMap((actor) => itemsOfType(actor, "lamp")).map(({ system }) => system);
  const total = (use: GearUse): number => actors.reduce((sum, actor) => sum + gearQuantity(actor, use), 0);
  return reserveSeconds({
    spares: lamps
      .filter((lamp) => isPortable(lamp.kind) && !lamp.isBurning())
      .map((lamp) => ({ seconds: lamp.secondsLeft(), quantity: lamp.quantity })),
    flasks: total("oil"),
    lumes: total("lumes"),
    hasRefillableLamp: lamps.some((lamp) => lamp.refillable && lamp.quantity > 0),
  });
}
