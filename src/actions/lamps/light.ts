import { isLamp, itemsOfType, type Lamp } from "../../data/kinds";
import { worldTime } from "../../host/clock";
import { refuse, requireOwner } from "../../host/refusal";
import { isConjured, isPortable } from "../../rules/lamp";
import { carry, inTheWay, putAway } from "../items/carry";
import { inTurn } from "../items/in-turn";
import { finishMoves, move } from "../items/move";
import { receive } from "../items/receive";
import { remove } from "../items/use-up";
import { dispel } from "./conjure";
import { fuelAtHand, refill } from "./fuel";
import { kindle } from "./kindle";

async function lightOne(lamp: Lamp, replacing?: Lamp): Promise<Lamp | null> {
  requireOwner(lamp, game.user);
  const bearer = lamp.actor ?? refuse("LAMPBEARER.Lamps.notCarried", { item: lamp.name });
  await finishMoves([bearer]);
  if (!bearer.items.has(lamp.id ?? "") || lamp.system.quantity === 0) refuse("LAMPBEARER.Items.gone");
  if (lamp.system.isBurning()) return lamp;
  if (lamp.system.secondsLeft() === 0) refuse("LAMPBEARER.Lamps.spent", { item: lamp.name });

  const wasWorn = lamp.system.wearable && (replacing ?? lamp).system.carried === "worn";
  const isWorn = wasWorn || !isPortable(lamp.system.kind);
  const away = isWorn ? [] : inTheWay(bearer, lamp, replacing);
  if (!(await kindle(lamp, bearer))) return null;
  await putAway(bearer, away);

  const carried = isWorn ? "worn" : "held";
  const burning = {
    ...lamp.system.stamp(),
    lit: true,
    litAt: worldTime(),
    shuttered: false,
    carried,
  } as const;
  if (lamp.system.quantity === 1) {
    await lamp.update({ system: burning });
    return lamp;
  }
  const one = await move(lamp, { ...burning, quantity: 1 }, (data) => receive(bearer, data));
  if (lamp.system.carried === "held") await carry(lamp, "packed");
  return isLamp(one) ? one : null;
}

/** Lights a lamp, or one out of a stack. Resolves to the burning lamp, or null if a tinderbox failed. */
export function light(lamp: Lamp): Promise<Lamp | null> {
  return inTurn(() => lightOne(lamp));
}

/** Puts a lamp out, keeping what is left. A spell's light ends for good. */
export async function snuff(lamp: Lamp): Promise<void> {
  if (isConjured(lamp.system.kind) && lamp.system.castFrom) return dispel(lamp);
  requireOwner(lamp, game.user);
  if (lamp.system.isBurning()) await lamp.update({ system: lamp.system.snuffed() });
}

export async function setShuttered(lamp: Lamp, shuttered: boolean): Promise<void> {
  requireOwner(lamp, game.user);
  await lamp.update({ system: { shuttered } });
}

/** Another of the same name if there is one, else of the same kind; whichever has most left. */
function spareFor(lamp: Lamp): Lamp | undefined {
  const spares = itemsOfType(lamp.actor, "lamp")
    .filter(({ system }) => system.kind === lamp.system.kind && system.quantity > 0)
    .filter((each) => each !== lamp && !each.system.isBurning() && each.system.secondsLeft() > 0)
    .sort((a, b) => b.system.secondsLeft() - a.system.secondsLeft());
  return spares.find(({ name }) => name === lamp.name) ?? spares[0];
}

export function canLightAnother(lamp: Lamp): boolean {
  return lamp.isOwner && isPortable(lamp.system.kind) && Boolean(fuelAtHand(lamp)[0] ?? spareFor(lamp));
}

/** Carries on from a low or spent lamp: refills it, or lights a spare and clears the stub away. */
export async function lightAnother(lamp: Lamp): Promise<Lamp | null> {
  const [fuel] = fuelAtHand(lamp);
  if (fuel) {
    await refill(lamp, fuel);
    return light(lamp);
  }
  return inTurn(async () => {
    const spare = lamp.actor?.items.has(lamp.id ?? "") ? spareFor(lamp) : refuse("LAMPBEARER.Items.gone");
    const next = await lightOne(spare ?? refuse("LAMPBEARER.Lamps.noSpare", { item: lamp.name }), lamp);
    if (!next) return null;
    if (lamp.system.refillable || lamp.system.secondsLeft() > 0) await carry(lamp, "packed");
    else await remove(lamp);
    return next;
  });
}
