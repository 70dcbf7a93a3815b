import { goesOutOf } from "../../data/harm-flags";
import { isLamp, itemsOfType, type Lamp } from "../../data/kinds";
import type { Point } from "../../documents/tokens";
import { worldTime } from "../../host/clock";
import { packUuid } from "../../host/ids";
import { options } from "../../host/options";
import { isDue, type Due, type Moment } from "../../rules/fighting/due";
import { FIRE_ROUNDS } from "../../rules/fighting/fire";
import { placeOnFloor, spotOf } from "../items/place";

const BURNING_OIL = packUuid("gear", "Item", "burning-oil");

/** Puts burning oil on the floor that a token stands on. It is nobody's, and never hidden. For a GM's tab. */
export async function lightBlaze(
  near: TokenDocument.Implementation,
  center: Point,
  goesOut: Due,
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
    // In a fight the rounds end it, for the clock may be following another fight.
    tended: goesOut.fight !== null,
  };
  await placeOnFloor(
    { ...data, system: { ...data.system, ...burning }, flags: { lampbearer: { goesOut } } },
    { ...spotOf(near), center, owner: "", side: "neutral", hidden: false },
  );
}

export function dueBlazes(actor: Actor.Implementation, moment: Moment): Lamp[] {
  if (actor.type !== "floor") return [];
  return itemsOfType(actor, "lamp").filter((lamp) => {
    const goesOut = goesOutOf(lamp);
    return goesOut !== undefined && isDue(goesOut, moment);
  });
}
