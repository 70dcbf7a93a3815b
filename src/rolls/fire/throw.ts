import * as v from "valibot";
import { gameMasters, ROLL_MODES, type Audience, type RollMode } from "../../host/chat";
import { t } from "../../host/i18n";
import { Refusal, refuse, requireOwner } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { consumeOne } from "../../inventory/stacks";
import { isCreature, isPhysicalItem } from "../../model/document-types";
import { centerOf, PointSchema } from "../../model/tokens";
import { landingPoint } from "../../model/walls";
import { isHidden } from "../../party/secrecy";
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
  thing: v.string(),
  /** How many there were, so that a request that comes twice throws once. */
  quantity: v.number(),
  targets: v.array(v.string()),
  spot: v.nullable(PointSchema),
  mode: v.picklist(ROLL_MODES),
  overruled: v.boolean(),
});

function checkedThrow(request: v.InferOutput<typeof Request>, sender: User.Implementation): FireThrow {
  const [thrower, item] = [fromWorldUuid(request.thrower), fromWorldUuid(request.thing)];
  if (!isPhysicalItem(item) || !(thrower instanceof TokenDocument) || thrower.actor !== item.actor) {
    refuse("LAMPBEARER.Rolls.Fire.gone");
  }
  requireOwner(item, sender);
  if (item.system.quantity !== request.quantity) refuse("LAMPBEARER.Rolls.Fire.gone");
  const targets = [...new Set(request.spot ? [] : request.targets)]
    .map(fromWorldUuid)
    .filter((token) => token instanceof TokenDocument)
    .filter((token) => isCreature(token.actor) && token.parent === thrower.parent)
    .filter((token) => sender.isGM || !token.hidden);
  const fireThrow = { thrower, thing: item, targets, spot: request.spot };
  const refusal =
    whyCannotThrow(fireThrow) ?? (request.overruled && sender.isGM ? null : whyThrowIsForbidden(fireThrow));
  if (refusal) throw new Refusal(refusal);
  return fireThrow;
}

/** The GM's tab posts the card, so a mode has to be spelt out as users. */
function audienceOf(mode: RollMode, sender: User.Implementation): Audience {
  if (mode === "public") return mode;
  return [...new Set([...(mode === "self" ? [] : gameMasters()), ...(mode === "blind" ? [] : [sender])])];
}

const requestThrow = defineGMRequest("throwFire", Request, async (request, sender) => {
  const { thrower, thing: item, targets, spot } = checkedThrow(request, sender);
  const creature = thrower.actor;
  if (!isCreature(creature)) refuse("LAMPBEARER.Rolls.Fire.gone");
  const fire = thrownFireOf(item);
  const center = spot ? landingPoint(thrower, spot) : centerOf(targets[0] ?? thrower);
  const caught = spot ? creaturesInArea(thrower, { shape: "square", toward: center, feet: 0 }) : targets;
  const { mostTargets } = THROWN_FIRES[fire];
  const expiry = expiryInRounds(FIRE_ROUNDS, thrower);
  const title = t("LAMPBEARER.Rolls.Fire.title", { item: item.name });

  // Saves are made by the light there was. The hidden save apart, so that the open card is the same without them.
  const shown = caught.filter((token) => !isHidden(token));
  const hidden = caught.filter(isHidden).slice(0, mostTargets);
  const saves = await rollFireSaves(spot ? shown.slice(0, mostTargets) : shown);
  const hiddenSaves = await rollFireSaves(hidden);
  await placeBurningOil(thrower, center, expiry);
  await consumeOne(item);

  const speaker = { creature, token: thrower };
  const story = [
    t("LAMPBEARER.Rolls.Fire.lands", { bearing: bearingText(thrower, center) }),
    t("LAMPBEARER.Rolls.Fire.blaze"),
  ];
  await postRollCard(speaker, audienceOf(request.mode, sender), {
    title,
    story,
    ...(await burnVictims(saves, fire, expiry)),
  });
  if (hidden.length === 0) return;
  const aside = [t("LAMPBEARER.Rolls.Attack.hiddenTitle")];
  await postRollCard(speaker, gameMasters(), {
    title,
    story: aside,
    ...(await burnVictims(hiddenSaves, fire, expiry)),
  });
});

/** Throws a firebomb or a burning lantern. The GM's tab rolls the saves and the damage, and lights the burning oil. */
export function throwFire(
  { thrower, thing: item, targets, spot }: FireThrow,
  mode: RollMode,
  overruled: boolean,
): Promise<void> {
  return requestThrow({
    thrower: thrower.uuid,
    thing: item.uuid,
    quantity: item.system.quantity,
    targets: targets.map(({ uuid }) => uuid),
    spot,
    mode,
    overruled,
  });
}
