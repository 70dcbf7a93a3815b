import { packUuid } from "../../host/ids";
import { options } from "../../host/options";
import type { Plan } from "../../host/plan/plan";
import { worldTime } from "../../host/time";
import { floorPositionOf, placeOnFloor } from "../../inventory/floor";
import { isLamp } from "../../model/document-types";
import type { Point } from "../../rules/geometry";
import type { Expiry } from "../../rules/rolls/expiry";
import { FIRE_ROUNDS } from "../../rules/rolls/fire";

const BURNING_OIL = packUuid("gear", "Item", "burning-oil");

/** Puts burning oil on the floor that a token stands on. It is nobody's, and never hidden.  */
export async function placeBurningOil(
  plan: Plan,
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
  placeOnFloor(
    plan,
    { ...data, system: { ...data.system, ...burning }, flags: { lampbearer: { goesOut } } },
    { ...floorPositionOf(near), center, owner: "", side: "neutral", hidden: false },
  );
}
