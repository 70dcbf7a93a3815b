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

/** Tests a lamp that is dropped or struck by wind. Resolves to whether it goes out. */
export async function rollToBlowOut({ system }: LampItem): Promise<boolean> {
  return system.traits.portable && system.isBurning() && goesOutWhenStruck(system.kind, await rollDie(6));
}

/** The flag on a lamp that has fuel, and is out by nobody's choice. Lighting it takes the flag off. */
export const WENT_OUT = { lampbearer: { wentOut: true } };

export function wentOut({ flags, system }: LampItem): boolean {
  return (
    flags.lampbearer?.wentOut === true &&
    !system.lit &&
    system.carried !== "packed" &&
    system.secondsLeft() > 0
  );
}
