import * as v from "valibot";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { consumeOne } from "../../inventory/stacks";
import { mayUseCardOn } from "../../light/secrecy";
import { isCreature, itemsOfType, type LampItem } from "../../model/document-types";
import { centerOf } from "../../model/tokens";
import { FIRE_ROUNDS, shattersLantern } from "../../rules/rolls/fire";
import { postTokenCard } from "../card";
import { cardFactsOf } from "../flags";
import { expiryInRounds } from "../harm/timed-conditions";
import { setAlight } from "./burn";
import { placeBurningOil } from "./burning-oil";

export function wornLantern({ actor }: TokenDocument.Implementation): LampItem | undefined {
  return itemsOfType(actor, "lamp").find(
    ({ system }) => system.traits.spillsOil && system.carried === "worn" && system.isBurning(),
  );
}

/** The wearer whose lantern this user may shatter by this card, if it has not yet been done. */
export function lanternWearerOf(
  card: ChatMessage.Implementation,
  user: User.Implementation,
): TokenDocument.Implementation | null {
  const { attack, victim, shattered } = cardFactsOf(card);
  const wearer = fromWorldUuid(victim);
  if (!attack || shattered || !shattersLantern(attack.natural) || !(wearer instanceof TokenDocument))
    return null;
  return user.isGM || mayUseCardOn(card, user, wearer) ? wearer : null;
}

const requestShatter = defineGMRequest("shatter", v.object({ card: v.string() }), async (plan, request) => {
  const card = game.messages.get(request.card);
  const wearer = card && lanternWearerOf(card, plan.user);
  const lantern = wearer && wornLantern(wearer);
  if (!card || !wearer || !lantern || !isCreature(wearer.actor)) refuse("LAMPBEARER.Rolls.Fire.noLantern");
  plan.update(card, { flags: { lampbearer: { facts: { shattered: true } } } });
  const expiry = expiryInRounds(FIRE_ROUNDS, wearer);
  await placeBurningOil(plan, wearer, centerOf(wearer), expiry);
  consumeOne(plan, lantern);
  await postTokenCard(plan, wearer, wearer.actor, {
    title: t("LAMPBEARER.Rolls.Fire.shattered", { lantern: lantern.name }),
    story: [t("LAMPBEARER.Rolls.Fire.whyShattered"), t("LAMPBEARER.Rolls.Fire.blaze")],
    ...(await setAlight(plan, [wearer], "lantern", expiry)),
  });
});

/** Breaks the lantern that the victim of an attack card wears: a thrown lantern's fire, with no save. */
export function shatterLantern(card: ChatMessage.Implementation): Promise<void> {
  return requestShatter({ card: card.id ?? "" });
}
