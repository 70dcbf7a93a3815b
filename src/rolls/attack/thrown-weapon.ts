import * as v from "valibot";
import { withInventoryLock } from "../../host/locks";
import { Plan } from "../../host/plan/plan";
import { refuse, requireOwner } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { floorPositionOf, placeOnFloor } from "../../inventory/floor";
import { moveItem, requireItemToMove } from "../../inventory/move";
import { isItemType } from "../../model/document-types";
import { centerOf, feetBetweenPoints, PointSchema } from "../../model/tokens";
import { landingPoint } from "../../model/walls";
import { pointAlong, type Point } from "../../rules/geometry";
import { isThrowable } from "../../rules/model/item";
import { pixelsPerFoot } from "../../rules/units";

const requestLanding = defineGMRequest(
  "landWeapon",
  v.object({ weapon: v.string(), thrower: v.string(), toward: PointSchema, outOf: v.number() }),
  (plan, { toward, outOf, ...request }) => {
    const [weapon, thrower] = [requireItemToMove(request.weapon), fromWorldUuid(request.thrower)];
    requireOwner(weapon, plan.user);
    const isTheirs = thrower instanceof TokenDocument && thrower.actor === weapon.actor;

    const isThere = isItemType(weapon, "weapon") && weapon.system.quantity === outOf;
    if (!isTheirs || !isThere || !isThrowable(weapon.system)) refuse("LAMPBEARER.Inventory.gone");

    const { scene, center: from, ...square } = floorPositionOf(thrower);
    const feet = Math.min(feetBetweenPoints(scene, from, toward), weapon.system.range.long);
    const center = landingPoint(thrower, pointAlong(from, toward, feet * pixelsPerFoot(scene.grid)));
    moveItem(plan, weapon, { system: { quantity: 1 } }, (data) =>
      placeOnFloor(plan, data, { ...square, scene, center }),
    );
  },
);

/** Takes one thrown weapon from its stack and leaves it where it came down, together with what `decide` plans. */
export function throwWeapon<Result>(
  weapon: Item.OfType<"weapon">,
  thrower: TokenDocument.Implementation,
  toward: Point | undefined,
  decide: (plan: Plan) => Promise<Result>,
): Promise<Result> {
  return withInventoryLock(async () => {
    const own = new Plan();
    const result = await decide(own);
    await requestLanding(
      {
        weapon: weapon.uuid,
        thrower: thrower.uuid,
        toward: toward ?? centerOf(thrower),
        outOf: weapon.system.quantity,
      },
      own,
    );
    return result;
  });
}
