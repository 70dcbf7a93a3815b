import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { refuse, requireGM, requireOwner } from "../host/refusal";
import { takeFromStack } from "../inventory/stacks";
import { gearQuantity, gearWithUse, itemsOfType, type LampItem } from "../model/document-types";
import { WENT_OUT } from "../model/lamps";
import { FLASK_SECONDS, LUME_SECONDS, lumesToFill, reserveSeconds } from "../rules/lamps/fuel";
import type { GearUse } from "../rules/model/item";

const REFILLS = ["oil", "lumes"] as const;
type Refill = (typeof REFILLS)[number];

/** Gives a lamp this much. Nothing relights itself, so a spent lamp stays out, and is offered for lighting. */
function storeFuel(plan: Plan, lamp: LampItem, seconds: number): void {
  const lit = lamp.system.isBurning();
  plan.update(lamp, {
    system: { ...lamp.system.fuelSnapshot(), had: Math.round(seconds), lit },
    ...(lamp.system.lit && !lit && { flags: WENT_OUT }),
  });
}

/** Edits what is left. It may be more than the lamp holds when full. */
export function planFuel(plan: Plan, lamp: LampItem, seconds: number): void {
  requireOwner(lamp, plan.user);
  if (!Number.isFinite(seconds) || seconds < 0) refuse("LAMPBEARER.Lamps.badFuel");
  if (lamp.system.duration === 0) refuse("LAMPBEARER.Lamps.needsNoFuel", { item: lamp.name });
  storeFuel(plan, lamp, seconds);
}

export function setFuel(lamp: LampItem, seconds: number): Promise<void> {
  return planAsUser((plan) => planFuel(plan, lamp, seconds));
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
export function planRefill(plan: Plan, lamp: LampItem, use: Refill): void {
  requireOwner(lamp, game.user);
  const [stack] = gearWithUse(lamp.actor, use);
  if (!stack || !fuelAtHand(lamp).includes(use)) refuse("LAMPBEARER.Lamps.cannotRefill", { item: lamp.name });
  const { duration } = lamp.system;
  const left = lamp.system.secondsLeft();
  const used = use === "oil" ? 1 : lumesToFill(left, duration, stack.system.quantity);
  storeFuel(plan, lamp, Math.min(duration, left + used * (use === "oil" ? FLASK_SECONDS : LUME_SECONDS)));
  takeFromStack(plan, stack, used);
}

export function refill(lamp: LampItem, use: Refill): Promise<void> {
  return planAsUser((plan) => planRefill(plan, lamp, use));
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
