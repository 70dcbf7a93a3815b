import * as v from "valibot";
import { isCreature, itemsOfType, type Lamp } from "../../data/kinds";
import { factsOf } from "../../data/roll-flags";
import { centerOf } from "../../documents/tokens";
import { vouchesFor } from "../../documents/witnesses";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { find } from "../../host/world";
import { FIRE_ROUNDS, shattersLantern } from "../../rules/fighting/fire";
import { roundsFromNow } from "../harm/timing";
import { useUp } from "../items/use-up";
import { postAbout } from "../rolls/card";
import { lightBlaze } from "./blaze";
import { setAlight } from "./burn";

export function wornLantern({ actor }: TokenDocument.Implementation): Lamp | undefined {
  return itemsOfType(actor, "lamp").find(
    ({ system }) => system.kind === "lantern" && system.carried === "worn" && system.isBurning(),
  );
}

/** The wearer whose lantern this user may shatter by this card, if it has not yet been done. */
export function wearerOn(
  card: ChatMessage.Implementation,
  user: User.Implementation,
): TokenDocument.Implementation | null {
  const { attack, victim, shattered } = factsOf(card);
  const wearer = find(victim);
  if (!attack || shattered || !shattersLantern(attack.natural) || !(wearer instanceof TokenDocument))
    return null;
  return user.isGM || vouchesFor(card, user, wearer) ? wearer : null;
}

const requestShatter = defineRequest("shatter", v.object({ card: v.string() }), async (request, sender) => {
  const card = game.messages.get(request.card);
  const wearer = card && wearerOn(card, sender);
  const lantern = wearer && wornLantern(wearer);
  if (!card || !wearer || !lantern || !isCreature(wearer.actor)) refuse("LAMPBEARER.Rolls.Fire.noLantern");
  await card.update({ flags: { lampbearer: { facts: { shattered: true } } } });
  const due = roundsFromNow(FIRE_ROUNDS, wearer);
  await lightBlaze(wearer, centerOf(wearer), due);
  await useUp(lantern);
  await postAbout(wearer, wearer.actor, {
    title: t("LAMPBEARER.Rolls.Fire.shattered", { lantern: lantern.name }),
    story: [t("LAMPBEARER.Rolls.Fire.whyShattered"), t("LAMPBEARER.Rolls.Fire.blaze")],
    ...(await setAlight([wearer], "lantern", due)),
  });
});

/** Breaks the lantern that the victim of an attack card wears: a thrown lantern's fire, with no save. */
export function shatterLantern(card: ChatMessage.Implementation): Promise<void> {
  return requestShatter({ card: card.id ?? "" });
}
