import { withInventoryLock } from "../host/locks";
import { refuse, requireOwner } from "../host/refusal";
import { worldTime } from "../host/time";
import { itemsToPutAway, putAway, setCarried } from "../inventory/carry";
import { finishMoves, moveItem } from "../inventory/move";
import { addItem, deleteItem } from "../inventory/stacks";
import { isLamp, itemsOfType, type LampItem } from "../model/document-types";
import { fuelAtHand, refill } from "./fuel";
import { rollToIgnite } from "./ignite";
import { dispel } from "./light-spells";

async function lightOne(lamp: LampItem, replacing?: LampItem): Promise<LampItem | null> {
  requireOwner(lamp, game.user);
  const bearer = lamp.actor ?? refuse("LAMPBEARER.Lamps.notCarried", { item: lamp.name });
  await finishMoves([bearer]);
  if (!bearer.items.has(lamp.id ?? "") || lamp.system.quantity === 0) refuse("LAMPBEARER.Inventory.gone");
  if (lamp.system.isBurning()) return lamp;
  if (lamp.system.secondsLeft() === 0) refuse("LAMPBEARER.Lamps.spent", { item: lamp.name });

  const wasWorn = lamp.system.wearable && (replacing ?? lamp).system.carried === "worn";
  const isWorn = wasWorn || !lamp.system.traits.portable;
  const away = isWorn ? [] : itemsToPutAway(bearer, lamp, replacing);
  if (!(await rollToIgnite(lamp, bearer))) return null;
  await putAway(bearer, away);

  const carried = isWorn ? "worn" : "held";
  const burning = {
    ...lamp.system.fuelSnapshot(),
    lit: true,
    litAt: worldTime(),
    shuttered: false,
    carried,
  } as const;
  if (lamp.system.quantity === 1) {
    await lamp.update({ system: burning });
    return lamp;
  }
  const one = await moveItem(lamp, { ...burning, quantity: 1 }, (data) => addItem(bearer, data));
  if (lamp.system.carried === "held") await setCarried(lamp, "packed");
  return isLamp(one) ? one : null;
}

/** Lights a lamp, or one out of a stack. Resolves to the burning lamp, or null if a tinderbox failed. */
export function lightLamp(lamp: LampItem): Promise<LampItem | null> {
  return withInventoryLock(() => lightOne(lamp));
}

/** Puts a lamp out, keeping what is left. A spell's light ends for good. */
export async function snuffLamp(lamp: LampItem): Promise<void> {
  if (lamp.system.traits.conjured && lamp.system.castFrom) return dispel(lamp);
  requireOwner(lamp, game.user);
  if (lamp.system.isBurning()) await lamp.update({ system: lamp.system.snuffData() });
}

export async function setShuttered(lamp: LampItem, shuttered: boolean): Promise<void> {
  requireOwner(lamp, game.user);
  await lamp.update({ system: { shuttered } });
}

/** Another of the same name if there is one, else of the same kind; whichever has most left. */
function spareFor(lamp: LampItem): LampItem | undefined {
  const spares = itemsOfType(lamp.actor, "lamp")
    .filter(({ system }) => system.kind === lamp.system.kind && system.quantity > 0)
    .filter((each) => each !== lamp && !each.system.isBurning() && each.system.secondsLeft() > 0)
    .sort((a, b) => b.system.secondsLeft() - a.system.secondsLeft());
  return spares.find(({ name }) => name === lamp.name) ?? spares[0];
}

export function canLightAnother(lamp: LampItem): boolean {
  return lamp.isOwner && lamp.system.traits.portable && Boolean(fuelAtHand(lamp)[0] ?? spareFor(lamp));
}

/** Carries on from a low or spent lamp: refills it, or lights a spare and clears the stub away. */
export async function lightAnother(lamp: LampItem): Promise<LampItem | null> {
  const [fuel] = fuelAtHand(lamp);
  if (fuel) {
    await refill(lamp, fuel);
    return lightLamp(lamp);
  }
  return withInventoryLock(async () => {
    const spare = lamp.actor?.items.has(lamp.id ?? "") ? spareFor(lamp) : refuse("LAMPBEARER.Inventory.gone");
    const next = await lightOne(spare ?? refuse("LAMPBEARER.Lamps.noSpare", { item: lamp.name }), lamp);
    if (!next) return null;
    if (lamp.system.refillable || lamp.system.secondsLeft() > 0) await setCarried(lamp, "packed");
    else await deleteItem(lamp);
    return next;
  });
}
