import { burningOilExpiry } from "../../data/harm-flags";
import { isLamp, itemsOfType, type LampItem } from "../../data/kinds";
import type { Point } from "../../documents/tokens";
import { worldTime } from "../../host/clock";
import { packUuid } from "../../host/ids";
import { options } from "../../host/options";
import { hasExpired, type Expiry, type ExpiryCheck } from "../../rules/fighting/due";
import { FIRE_ROUNDS } from "../../rules/fighting/fire";
import { placeOnFloor, floorPositionOf } from "../items/place";

const BURNING_OIL = packUuid("gear", "Item", "burning-oil");

/** Puts burning oil on the floor that a token stands on. It is nobody's, and never hidden. For a GM's tab. */
export async function placeBurningOil(
  near: TokenDocument.Implementation,
  center: Point,
  goesOut: Expiry,
): Promise<void> {
  const oil: unknown = await fromUuid(BURNING_OIL);
  if (!isLamp(oil)) throw new Error(`The compendium has no ${BURNING_OIL}.`);
  const data = oil.toObject();
  const now = worldTime();
  const burning = {
    lit: true,
    litAt: now,
    hadAt: now,
    had: null,
    duration: FIRE_ROUNDS * options().roundSeconds,
    // In a combat the rounds end it, for the clock may be following another combat.
    tended: goesOut.fight !== null,
  };
  await placeOnFloor(
    { ...data, system: { ...data.system, ...burning }, flags: { lampbearer: { goesOut } } },
    { ...floorPositionOf(near), center, owner: "", side: "neutral", hidden: false },
  );
}

export function expiredBurningOil(actor: Actor.Implementation, now: ExpiryCheck): LampItem[] {
  if (actor.type !== "floor") return [];
  return itemsOfType(actor, "lamp").filter((lamp) => {
    const goesOut = burningOilExpiry(lamp);
    return goesOut !== undefined && hasExpired(goesOut, now);
  });
}
