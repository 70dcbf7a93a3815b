import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { refuse, requireOwner } from "../host/refusal";
import { worldTime } from "../host/time";
import { fromWorldUuid } from "../host/world";
import { itemsToPutAway, planCarried, putAway } from "../inventory/carry";
import { moveItem } from "../inventory/move";
import { deleteItem, planAddItem } from "../inventory/stacks";
import { isLamp, itemsOfType, type LampItem } from "../model/document-types";
import { fuelAtHand, planRefill } from "./fuel";
import { rollToIgnite } from "./ignite";
import { dispel } from "./light-spells";

/** Gives the uuid that the burning lamp will have, or null if a tinderbox failed. */
async function planLighting(plan: Plan, lamp: LampItem, replacing?: LampItem): Promise<string | null> {
  requireOwner(lamp, game.user);
  const bearer = lamp.actor ?? refuse("LAMPBEARER.Lamps.notCarried", { item: lamp.name });
  if (!bearer.items.has(lamp.id ?? "") || lamp.system.quantity === 0) refuse("LAMPBEARER.Inventory.gone");
  if (lamp.system.isBurning()) return lamp.uuid;
  const planned = plan.dataOf(lamp);
  const isRefilled = planned.system.had !== lamp.system.had || planned.system.lit !== lamp.system.lit;
  if (!isRefilled && lamp.system.secondsLeft() === 0) refuse("LAMPBEARER.Lamps.spent", { item: lamp.name });

  const wasWorn = lamp.system.wearable && (replacing ?? lamp).system.carried === "worn";
  const isWorn = wasWorn || !lamp.system.traits.portable;
  const away = isWorn ? [] : itemsToPutAway(bearer, lamp, replacing);
  if (!(await rollToIgnite(plan, lamp, bearer))) return null;
  putAway(plan, away);

  const system = {
    ...(isRefilled ? {} : lamp.system.fuelSnapshot()),
    lit: true,
    litAt: worldTime(),
    shuttered: false,
    carried: isWorn ? "worn" : "held",
    quantity: 1,
  };
  const flags = planned.flags.lampbearer?.wentOut ? { flags: { lampbearer: { wentOut: null } } } : {};
  if (lamp.system.quantity === 1) {
    plan.update(lamp, { system, ...flags });
    return lamp.uuid;
  }
  const one = moveItem(plan, lamp, { system, ...flags }, (data) => planAddItem(plan, bearer, data));
  if (lamp.system.carried === "held") planCarried(plan, lamp, "packed");
  return one;
}

function lampAt(uuid: string | null): LampItem | null {
  const lamp = fromWorldUuid(uuid ?? undefined);
  return isLamp(lamp) ? lamp : null;
}

/** Lights a lamp, or one out of a stack. Resolves to the burning lamp, or null if a tinderbox failed. */
export async function lightLamp(lamp: LampItem): Promise<LampItem | null> {
  return lampAt(await planAsUser((plan) => planLighting(plan, lamp)));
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
  return lamp.isOwner && lamp.system.traits.portable && hasReplacement(lamp);
}

/** Whether its bearer has fuel for it, or a spare. */
export function hasReplacement(lamp: LampItem): boolean {
  return Boolean(fuelAtHand(lamp)[0] ?? spareFor(lamp));
}

async function planAnother(plan: Plan, lamp: LampItem): Promise<string | null> {
  if (!lamp.actor?.items.has(lamp.id ?? "")) refuse("LAMPBEARER.Inventory.gone");
  const [fuel] = fuelAtHand(lamp);
  if (fuel) {
    planRefill(plan, lamp, fuel);
    return planLighting(plan, lamp);
  }
  const next = await planLighting(
    plan,
    spareFor(lamp) ?? refuse("LAMPBEARER.Lamps.noSpare", { item: lamp.name }),
    lamp,
  );
  if (!next) return null;
  if (lamp.system.refillable || lamp.system.secondsLeft() > 0) planCarried(plan, lamp, "packed");
  else deleteItem(plan, lamp);
  return next;
}

/** Carries on from a low or spent lamp: refills it, or lights a spare and clears the stub away. */
export async function lightAnother(lamp: LampItem): Promise<LampItem | null> {
  return lampAt(await planAsUser((plan) => planAnother(plan, lamp)));
}

export function discardLamp(lamp: LampItem): Promise<void> {
  return planAsUser((plan) => deleteItem(plan, lamp));
}
