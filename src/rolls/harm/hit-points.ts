import * as v from "valibot";
import { planAsUser } from "../../host/plan-as-user";
import type { Plan } from "../../host/plan/plan";
import { refuse } from "../../host/refusal";
import { defineGMRequest } from "../../host/requests";
import { fromWorldUuid } from "../../host/world";
import { isHidden, isOwnedBy, mayReadMessage, mayUseCardOn, publicName } from "../../light/secrecy";
import { isCreature, type Creature } from "../../model/document-types";
import { HP_CHANGES, hpAfter, type HpChange } from "../../rules/rolls/outcomes";
import { cardFactsOf } from "../flags";
import { planDefeated } from "./defeat";
import { actorHarmFlags, type ActorHarmFlags } from "./flags";

const REMEMBERED_CARDS = 50;

/** Changes hit points, and marks or unmarks the creature as defeated. */
export function changeHp(
  plan: Plan,
  creature: Creature,
  change: HpChange,
  amount: number,
  flags: ActorHarmFlags = {},
): void {
  const { hp } = plan.dataOf(creature).system;
  const value = hpAfter(hp, change, amount);
  const add = { "system.hp.value": value - hp.value };
  // It may have been healed by the time that this is taken back.
  plan.update(creature, { flags: { lampbearer: flags } }, { add, ceiling: Math.max(hp.max, hp.value) });
  if (value !== hp.value && (value === 0 || change === "heal")) planDefeated(plan, creature, value === 0);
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

/** A card hurts a creature once, wholly or by half, and heals it once. */
export function appliedChange(
  card: ChatMessage.Implementation,
  token: TokenDocument.Implementation,
  change: HpChange,
): HpChange | undefined {
  const alike: HpChange[] = change === "heal" ? ["heal"] : ["damage", "half"];
  return alike.find((each) => appliedTo(token).includes(`${card.id} ${each}`));
}

function appliedTo({ actor }: TokenDocument.Implementation): string[] {
  return actor ? actorHarmFlags(actor).applied : [];
}

const Application = v.object({ card: v.string(), token: v.string(), change: v.picklist(HP_CHANGES) });

function apply(plan: Plan, request: v.InferOutput<typeof Application>): number {
  const [{ change }, { user }] = [request, plan];
  const card = game.messages.get(request.card);
  const amount = card && (cardFactsOf(card).damage ?? plainRollTotal(card));
  const token = fromWorldUuid(request.token);
  // A token that has been hidden since must seem to have gone.
  const isThere = token instanceof TokenDocument && (!isHidden(token) || isOwnedBy(user, token));
  if (!card || !amount || !isThere || !isCreature(token.actor)) refuse("LAMPBEARER.Rolls.Hp.gone");
  const words = { name: publicName(token) };
  if (!mayApply(user, card, token, change)) refuse("LAMPBEARER.Rolls.Hp.notOffered", words);
  if (appliedChange(card, token, change)) refuse("LAMPBEARER.Rolls.Hp.already", words);
  const applied = [...appliedTo(token), `${card.id} ${change}`].slice(-REMEMBERED_CARDS);
  changeHp(plan, token.actor, change, amount, { applied });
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
  return token.actor?.isOwner ? planAsUser((plan) => apply(plan, request)) : requestApplication(request);
}
