import * as v from "valibot";
import { isCreature, isThing } from "../../data/kinds";
import { PointSchema } from "../../data/roll-flags";
import { centerOf, isHidden } from "../../documents/tokens";
import { gameMasters, ROLL_MODES, type Card, type RollMode } from "../../host/chat";
import { t } from "../../host/i18n";
import { Refusal, refuse, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { find } from "../../host/world";
import { FIRE_ROUNDS, FIRES } from "../../rules/fighting/fire";
import { roundsFromNow } from "../harm/timing";
import { useUp } from "../items/use-up";
import { bearingText } from "../rolls/aim";
import { creaturesIn, landingPoint } from "../rolls/battlefield";
import { postFrom } from "../rolls/card";
import { lightBlaze } from "./blaze";
import { rollSaves, splash } from "./burn";
import { fireOf, lackOf, objectionTo, type Throw } from "./throwable";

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

function checkedThrow(request: v.InferOutput<typeof Request>, sender: User.Implementation): Throw {
  const [thrower, thing] = [find(request.thrower), find(request.thing)];
  if (!isThing(thing) || !(thrower instanceof TokenDocument) || thrower.actor !== thing.actor) {
    refuse("LAMPBEARER.Rolls.Fire.gone");
  }
  requireOwner(thing, sender);
  if (thing.system.quantity !== request.quantity) refuse("LAMPBEARER.Rolls.Fire.gone");
  const targets = [...new Set(request.spot ? [] : request.targets)]
    .map(find)
    .filter((token) => token instanceof TokenDocument)
    .filter((token) => isCreature(token.actor) && token.parent === thrower.parent)
    .filter((token) => sender.isGM || !token.hidden);
  const toss = { thrower, thing, targets, spot: request.spot };
  const refusal = lackOf(toss) ?? (request.overruled && sender.isGM ? null : objectionTo(toss));
  if (refusal) throw new Refusal(refusal);
  return toss;
}

/** The GM's tab posts the card, so a mode has to be spelt out as users. */
function audienceOf(mode: RollMode, sender: User.Implementation): NonNullable<Card["audience"]> {
  if (mode === "public") return mode;
  return [...new Set([...(mode === "self" ? [] : gameMasters()), ...(mode === "blind" ? [] : [sender])])];
}

const requestThrow = defineRequest("throwFire", Request, async (request, sender) => {
  const { thrower, thing, targets, spot } = checkedThrow(request, sender);
  const creature = thrower.actor;
  if (!isCreature(creature)) refuse("LAMPBEARER.Rolls.Fire.gone");
  const fire = fireOf(thing);
  const center = spot ? landingPoint(thrower, spot) : centerOf(targets[0] ?? thrower);
  const caught = spot ? creaturesIn(thrower, { shape: "square", toward: center, feet: 0 }) : targets;
  const { mostTargets } = FIRES[fire];
  const due = roundsFromNow(FIRE_ROUNDS, thrower);
  const title = t("LAMPBEARER.Rolls.Fire.title", { item: thing.name });

  // Saves are made by the light there was. The hidden save apart, so that the open card is the same without them.
  const shown = caught.filter((token) => !isHidden(token));
  const hidden = caught.filter(isHidden).slice(0, mostTargets);
  const saves = await rollSaves(spot ? shown.slice(0, mostTargets) : shown);
  const hiddenSaves = await rollSaves(hidden);
  await lightBlaze(thrower, center, due);
  await useUp(thing);

  const speaker = { creature, token: thrower };
  const story = [
    t("LAMPBEARER.Rolls.Fire.lands", { bearing: bearingText(thrower, center) }),
    t("LAMPBEARER.Rolls.Fire.blaze"),
  ];
  await postFrom(speaker, audienceOf(request.mode, sender), {
    title,
    story,
    ...(await splash(saves, fire, due)),
  });
  if (hidden.length === 0) return;
  const aside = [t("LAMPBEARER.Rolls.Attack.hiddenTitle")];
  await postFrom(speaker, gameMasters(), { title, story: aside, ...(await splash(hiddenSaves, fire, due)) });
});

/** Throws a firebomb or a burning lantern. The GM's tab rolls the saves and the damage, and lights the blaze. */
export function throwFire(
  { thrower, thing, targets, spot }: Throw,
  mode: RollMode,
  overruled: boolean,
): Promise<void> {
  return requestThrow({
    thrower: thrower.uuid,
    thing: thing.uuid,
    quantity: thing.system.quantity,
    targets: targets.map(({ uuid }) => uuid),
    spot,
    mode,
    overruled,
  });
}
