import * as v from "valibot";
import { ROLL_MODES, type RollMode } from "../../host/chat";
import { t } from "../../host/i18n";
import { Refusal, refuse, requireOwner } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { consumeOne } from "../../inventory/stacks";
import { isNameless, isOwnedBy, isSecret } from "../../light/secrecy";
import { isDefeated } from "../../model/conditions";
import { isCreature, isPhysicalItem } from "../../model/document-types";
import { centerOf, PointSchema } from "../../model/tokens";
import { landingPoint } from "../../model/walls";
import { FIRE_ROUNDS, THROWN_FIRES } from "../../rules/rolls/fire";
import { bearingText } from "../aim";
import { creaturesInArea } from "../attack-area";
import { postRollCard } from "../card";
import { expiryInRounds } from "../harm/timed-conditions";
import { burnVictims, rollFireSaves } from "./burn";
import { placeBurningOil } from "./burning-oil";
import { thrownFireOf, whyCannotThrow, whyThrowIsForbidden, type FireThrow } from "./throwable";

const Request = v.object({
  thrower: v.string(),
  item: v.string(),
  /** How many there were, so that two owners cannot both throw the last. */
  quantity: v.number(),
  targets: v.array(v.string()),
  square: v.nullable(PointSchema),
  mode: v.picklist(ROLL_MODES),
  overruled: v.boolean(),
});

function checkedThrow(request: v.InferOutput<typeof Request>, sender: User.Implementation): FireThrow {
  const [thrower, item] = [fromWorldUuid(request.thrower), fromWorldUuid(request.item)];
  if (!isPhysicalItem(item) || !(thrower instanceof TokenDocument) || thrower.actor !== item.actor) {
    refuse("LAMPBEARER.Rolls.Fire.gone");
  }
  requireOwner(item, sender);
  if (item.system.quantity !== request.quantity) refuse("LAMPBEARER.Rolls.Fire.gone");
  const targets = [...new Set(request.square ? [] : request.targets)]
    .map(fromWorldUuid)
    .filter((token) => token instanceof TokenDocument)
    .filter((token) => isCreature(token.actor) && token.parent === thrower.parent)
    .filter((token) => isOwnedBy(sender, token) || !isSecret(token));
  const fireThrow = { thrower, item, targets, square: request.square };
  const refusal =
    whyCannotThrow(fireThrow) ?? (request.overruled && sender.isGM ? null : whyThrowIsForbidden(fireThrow));
  if (refusal) throw new Refusal(refusal);
  return fireThrow;
}

const requestThrow = defineGMRequest("throwFire", Request, async (plan, request) => {
  const { thrower, item, targets, square } = checkedThrow(request, plan.user);
  const creature = thrower.actor;
  if (!isCreature(creature)) refuse("LAMPBEARER.Rolls.Fire.gone");
  const fire = thrownFireOf(item);
  const center = square ? landingPoint(thrower, square) : centerOf(targets[0] ?? thrower);
  const caught = square
    ? creaturesInArea(thrower, { shape: "square", toward: center, feet: 0 })
    : targets.filter(({ actor }) => actor && !isDefeated(actor));
  const { mostTargets } = THROWN_FIRES[fire];
  const expiry = expiryInRounds(FIRE_ROUNDS, thrower);
  const title = t("LAMPBEARER.Rolls.Fire.title", { item: item.name });

  // Those whom players may not know of save apart, so that the open card is the same without them.
  const shown = caught.filter((token) => !isNameless(token));
  const hidden = caught.filter(isNameless).slice(0, mostTargets);
  const saves = await rollFireSaves(square ? shown.slice(0, mostTargets) : shown);
  const hiddenSaves = await rollFireSaves(hidden);
  await placeBurningOil(plan, thrower, center, expiry);
  consumeOne(plan, item);

  const speaker = { creature, token: thrower };
  const story = [
    t("LAMPBEARER.Rolls.Fire.lands", { bearing: bearingText(thrower, center) }),
    t("LAMPBEARER.Rolls.Fire.blaze"),
  ];
  const card = { title, story, ...(await burnVictims(plan, saves, fire, expiry)) };
  const aside = [t("LAMPBEARER.Rolls.Attack.hiddenTitle")];
  const gm =
    hidden.length > 0
      ? { title, story: aside, ...(await burnVictims(plan, hiddenSaves, fire, expiry)) }
      : null;
  await postRollCard(plan, speaker, request.mode, card, gm);
});

/** Throws a firebomb or a burning lantern. The GM's tab rolls the saves and the damage, and lights the burning oil. */
export function throwFire(
  { thrower, item, targets, square }: FireThrow,
  mode: RollMode,
  overruled: boolean,
): Promise<void> {
  return requestThrow({
    thrower: thrower.uuid,
    item: item.uuid,
    quantity: item.system.quantity,
    targets: targets.map(({ uuid }) => uuid),
    square,
    mode,
    overruled,
  });
}
