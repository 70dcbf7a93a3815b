import { rollDie } from "../host/dice";
import { everyActor } from "../host/world";
import { goesOutWhenStruck } from "../rules/lamps/kinds";
import { isLamp, itemsOfType, type LampItem, type PhysicalItem } from "./document-types";

export function isBurningLamp(item: PhysicalItem): boolean {
  return isLamp(item) && item.system.isBurning();
}

/** Every lamp that is lit, burnt out or not, on any scene and on any actor. */
export function litLamps(): LampItem[] {
  return everyActor().flatMap((actor) =>
    itemsOfType(actor, "lamp").filter(({ system }) => system.lit && system.quantity > 0),
  );
}

/** Tests a lamp that is dropped or struck by wind. Resolves to whether it went out. */
export async function rollToBlowOut(lamp: LampItem): Promise<boolean> {
  const { kind, traits } = lamp.system;
  if (!traits.portable || !lamp.system.isBurning() || !goesOutWhenStruck(kind, await rollDie(6)))
    return false;
  await lamp.update({ system: lamp.system.snuffData() });
  return true;
}
