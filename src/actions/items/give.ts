import * as v from "valibot";
import { isCreature, isPerson, type Creature, type Thing } from "../../data/kinds";
import { isWithinReach } from "../../documents/reach";
import { isHidden } from "../../documents/tokens";
import { refuse, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { find } from "../../host/world";
import { handOver, thingToMove } from "./hand-over";
import { inTurn } from "./in-turn";

function tokensInPlay(actor: Actor.Implementation | null): TokenDocument.Implementation[] {
  if (actor?.token) return [actor.token];
  return game.scenes.active?.tokens.filter((token) => token.actor === actor) ?? [];
}

/** On the map, things pass from hand to hand. Off it, as in town, companions can always meet. */
export function canReach(giver: Actor.Implementation | null, receiver: Creature): boolean {
  const [from, to] = [tokensInPlay(giver), tokensInPlay(receiver).filter((token) => !isHidden(token))];
  if (from.length === 0 || to.length === 0) return isPerson(receiver) && receiver.hasPlayerOwner;
  return from.some((a) => to.some((b) => isWithinReach(a, b)));
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const requestGift = defineRequest(
  "give",
  v.object({ thing: v.string(), to: v.string(), quantity: count, outOf: count }),
  async (gift, sender) => {
    const thing = await thingToMove(gift.thing);
    requireOwner(thing, sender);
    // The same request, come again, finds a smaller stack.
    if (thing.system.quantity !== gift.outOf || gift.quantity > gift.outOf) refuse("LAMPBEARER.Items.gone");
    const receiver = find(gift.to);
    if (!isCreature(receiver) || !(sender.isGM || canReach(thing.actor, receiver))) {
      refuse("LAMPBEARER.Items.outOfReach");
    }
    if (receiver !== thing.actor) await handOver(thing, receiver, gift.quantity);
  },
);

/** Moves a thing, or part of a stack, to someone else. A lamp goes on burning. */
export async function give(thing: Thing, to: Actor.Implementation, quantity?: number): Promise<void> {
  await inTurn(async () => {
    const outOf = thing.system.quantity;
    if (!v.is(count, quantity ?? outOf) || (quantity ?? outOf) > outOf) {
      refuse("LAMPBEARER.Items.badQuantity", { item: thing.name, most: outOf });
    }
    await requestGift({ thing: thing.uuid, to: to.uuid, quantity: quantity ?? outOf, outOf });
  });
}
