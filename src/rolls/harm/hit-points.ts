import * as v from "valibot";
import { withRequestLock } from "../../host/locks";
import { refuse } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { isCreature, type Creature } from "../../model/document-types";
import { isOwnedBy, mayReadMessage, mayUseCardOn, publicName } from "../../party/secrecy";
import { HP_CHANGES, hpAfter, type HpChange } from "../../rules/rolls/outcomes";
import { cardFactsOf } from "../flags";
import { actorHarmFlags, type ActorHarmFlags } from "./flags";

const REMEMBERED_CARDS = 50;

/** The record of a change goes in the same write, so that it is never made twice or lost. */
export async function changeHp(
  creature: Creature,
  change: HpChange,
  amount: number,
  record: ActorHarmFlags = {},
): Promise<void> {
  const value = hpAfter(creature.system.hp, change, amount);
  await creature.update({ system: { hp: { value } }, flags: { lampbearer: record } });
}

/** The total of a roll typed into the chat, which shows nothing but its dice. */
export function plainRollTotal({ rolls, content }: ChatMessage.Implementation): number | undefined {
  const total = rolls.length === 1 ? rolls[0]?.total : undefined;
  return total !== undefined && total >= 1 && content === String(total) ? Math.floor(total) : undefined;
}

/** Anyone may use a card on their own. Its author may also use it on the victim it names, or to heal. */
function mayApply(
  user: User.Implementation,
  card: ChatMessage.Implementation,
  token: TokenDocument.Implementation,
  change: HpChange,
): boolean {
  if (isOwnedBy(user, token)) return user.isGM || mayReadMessage(user, card);
  const { victim } = cardFactsOf(card);
  const isMeant = victim === undefined ? change === "heal" : victim === token.uuid;
  return isMeant && mayUseCardOn(card, user, token);
}

function applicationKey(card: ChatMessage.Implementation, change: HpChange): string {
  return `${card.id} ${change === "heal" ? "heal" : "damage"}`;
}

function appliedTo({ actor }: TokenDocument.Implementation): string[] {
  return actor ? actorHarmFlags(actor).applied : [];
}

export function wasApplied(
  card: ChatMessage.Implementation,
  token: TokenDocument.Implementation,
  change: HpChange,
): boolean {
  return appliedTo(token).includes(applicationKey(card, change));
}

const Application = v.object({ card: v.string(), token: v.string(), change: v.picklist(HP_CHANGES) });

async function apply(request: v.InferOutput<typeof Application>, user: User.Implementation): Promise<number> {
  const { change } = request;
  const card = game.messages.get(request.card);
  const amount = card && (cardFactsOf(card).damage ?? plainRollTotal(card));
  const token = fromWorldUuid(request.token);
  // A token that has been hidden since must seem to have gone.
  const isThere = token instanceof TokenDocument && (!token.hidden || isOwnedBy(user, token));
  if (!card || !amount || !isThere || !isCreature(token.actor)) refuse("LAMPBEARER.Rolls.Hp.gone");
  const words = { name: publicName(token) };
  if (!mayApply(user, card, token, change)) refuse("LAMPBEARER.Rolls.Hp.notOffered", words);
  if (wasApplied(card, token, change)) refuse("LAMPBEARER.Rolls.Hp.already", words);
  const applied = [...appliedTo(token), applicationKey(card, change)].slice(-REMEMBERED_CARDS);
  await changeHp(token.actor, change, amount, { applied });
  return amount;
}

const requestApplication = defineGMRequest("applyCard", Application, apply);

/** Hurts or heals a token by the amount on a card, which it resolves to. An owner needs no GM. */
export function applyCard(
  card: ChatMessage.Implementation,
  token: TokenDocument.Implementation,
  change: HpChange,
): Promise<number> {
  const request = { card: card.id ?? "", token: token.uuid, change };
  return token.actor?.isOwner
    ? withRequestLock(() => apply(request, game.user))
    : requestApplication(request);
}
