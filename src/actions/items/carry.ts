import { isItemOf, isLamp, isPerson, thingsOf, type Thing } from "../../data/kinds";
import { t } from "../../host/i18n";
import { notify, refuse, requireOwner } from "../../host/refusal";
import { whatToPutAway, type CarryMode } from "../../rules/item";
import { isPortable } from "../../rules/lamp";

export function isBurningLamp(thing: Thing): boolean {
  return isLamp(thing) && thing.system.isBurning();
}

export function isMovable(thing: Thing): boolean {
  return !isLamp(thing) || isPortable(thing.system.kind);
}

/** A dead lamp leaves the hand first, a weapon last, and a burning lamp never. */
function worthKeeping(thing: Thing): number {
  if (isLamp(thing)) return thing.system.isBurning() ? Infinity : 0;
  return isItemOf(thing, "weapon") ? 2 : 1;
}

/** What must go in the pack before an actor can hold this. Refuses when burning lamps are in the way. */
export function inTheWay(actor: Actor.Implementation, thing: Thing, replacing?: Thing): Thing[] {
  if (!isPerson(actor)) return [];
  const held = thingsOf(actor)
    .filter((each) => each.system.carried === "held" && each.system.quantity > 0)
    .filter((each) => each !== thing && each !== replacing)
    .map((each) => ({ thing: each, hands: each.system.hands, keep: worthKeeping(each) }));
  const away = whatToPutAway(held, thing.system.hands);
  return away?.map((each) => each.thing) ?? refuse("LAMPBEARER.Items.handsFull", { name: actor.name });
}

export async function putAway(actor: Actor.Implementation, things: Thing[]): Promise<void> {
  for (const thing of things) {
    await thing.update({ system: { carried: "packed" } });
    if (!isLamp(thing)) notify("info", t("LAMPBEARER.Items.putAway", { name: actor.name, item: thing.name }));
  }
}

/** Takes a thing in hand, wears it or packs it. Packing a lamp snuffs it. */
export async function carry(thing: Thing, carried: CarryMode): Promise<void> {
  requireOwner(thing, game.user);
  if (!isMovable(thing)) refuse("LAMPBEARER.Items.immovable", { item: thing.name });
  if (carried === "worn" && isLamp(thing) && !thing.system.wearable) {
    refuse("LAMPBEARER.Items.notWearable", { item: thing.name });
  }
  if (carried === "held" && thing.actor) await putAway(thing.actor, inTheWay(thing.actor, thing));
  const snuffed = carried === "packed" && isLamp(thing) && thing.system.lit ? thing.system.snuffed() : {};
  await thing.update({ system: { ...snuffed, carried } });
}
