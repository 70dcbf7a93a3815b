import * as v from "valibot";
import { withInventoryLock } from "../../host/locks";
import { refuse, requireOwner } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { floorPositionOf, placeOnFloor } from "../../inventory/floor";
import { moveItem, requireItemToMove } from "../../inventory/move";
import { isItemType } from "../../model/document-types";
import { centerOf, feetBetween, PointSchema } from "../../model/tokens";
import { landingPoint } from "../../model/walls";
import { pointAlong, type Point } from "../../rules/geometry";
import { isThrowable } from "../../rules/model/item";
import { pixelsPerFoot } from "../../rules/units";

const requestLanding = defineGMRequest(
  "landWeapon",
  v.object({ weapon: v.string(), thrower: v.string(), toward: PointSchema, outOf: v.number() }),
  async ({ toward, outOf, ...request }, sender) => {
    const [weapon, thrower] = [await requireItemToMove(request.weapon), fromWorldUuid(request.thrower)];
    requireOwner(weapon, sender);
    const isTheirs = thrower instanceof TokenDocument && thrower.actor === weapon.actor;
    // The same request, come again, finds a smaller stack.
    const isThere = isItemType(weapon, "weapon") && weapon.system.quantity === outOf;
    if (!isTheirs || !isThere || !isThrowable(weapon.system)) refuse("LAMPBEARER.Inventory.gone");

    const { scene, center: from, ...spot } = floorPositionOf(thrower);
    const feet = Math.min(feetBetween(scene, from, toward), weapon.system.range.long);
    const center = landingPoint(thrower, pointAlong(from, toward, feet * pixelsPerFoot(scene.grid)));
    await moveItem(weapon, { quantity: 1 }, (data) => placeOnFloor(data, { ...spot, scene, center }));
  },
);

/** Takes one thrown weapon from its stack and leaves it where it came down: with no mark, at the thrower's feet. */
export function landWeapon(
  weapon: Item.OfType<"weapon">,
  thrower: TokenDocument.Implementation,
  toward: Point = centerOf(thrower),
): Promise<void> {
  return withInventoryLock(() =>
    requestLanding({ weapon: weapon.uuid, thrower: thrower.uuid, toward, outOf: weapon.system.quantity }),
  );
}
