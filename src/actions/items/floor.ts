import * as v from "valibot";
import { isCreature, isLamp, isThing, thingsOf, type Thing } from "../../data/kinds";
import { isWithinReach, tokensWithinReach } from "../../documents/reach";
import { refuse, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { find, tokenOf } from "../../host/world";
import { strikeFlame } from "../lamps/flame";
import { isMovable } from "./carry";
import { handOver, requireMovable, thingToMove } from "./hand-over";
import { inTurn } from "./in-turn";
import { moveToFloor, spotOf } from "./place";

const requestSetDown = defineRequest(
  "setDown",
  v.object({ thing: v.string(), token: v.string(), dropped: v.boolean() }),
  async (request, sender) => {
    const thing = await thingToMove(request.thing);
    requireOwner(thing, sender);
    requireMovable(thing);
    const token = find(request.token);
    if (!(token instanceof TokenDocument) || token.actor !== thing.actor) refuse("LAMPBEARER.Items.gone");
    const placed = await moveToFloor(thing, spotOf(token));
    if (request.dropped && isLamp(placed)) await strikeFlame(placed);
    return placed.actor?.token?.uuid;
  },
);

const requestPickUp = defineRequest(
  "pickUp",
  v.object({ thing: v.string(), token: v.string() }),
  async (request, sender) => {
    const token = find(request.token);
    if (!(token instanceof TokenDocument) || !isCreature(token.actor)) refuse("LAMPBEARER.Refusal.notYours");
    requireOwner(token.actor, sender);
    const thing = await thingToMove(request.thing);
    const floor = thing.actor?.type === "floor" ? thing.actor.token : null;
    if (!floor || (floor.hidden && !sender.isGM)) refuse("LAMPBEARER.Items.gone");
    if (!sender.isGM && !isWithinReach(token, floor)) refuse("LAMPBEARER.Items.outOfReach");
    return (await handOver(thing, token.actor, thing.system.quantity)).uuid;
  },
);

async function leave(
  thing: Thing,
  from: TokenDocument.Implementation | null,
  dropped: boolean,
): Promise<TokenDocument.Implementation> {
  if (!from) refuse("LAMPBEARER.Items.noToken", { name: thing.actor?.name ?? thing.name });
  const floor = find(await inTurn(() => requestSetDown({ thing: thing.uuid, token: from.uuid, dropped })));
  return floor instanceof TokenDocument ? floor : refuse("LAMPBEARER.Items.gone");
}

/** Leaves a thing at its bearer's feet, burning if it was. Resolves to the floor token. */
export function setDown(thing: Thing, from = tokenOf(thing.actor)): Promise<TokenDocument.Implementation> {
  return leave(thing, from, false);
}

/** As `setDown`, but a flame may go out. */
export function drop(thing: Thing, from = tokenOf(thing.actor)): Promise<TokenDocument.Implementation> {
  return leave(thing, from, true);
}

/** Resolves to the thing in its new owner's hand or pack. */
export async function pickUp(token: TokenDocument.Implementation, thing: Thing): Promise<Thing> {
  const taken = find(await inTurn(() => requestPickUp({ thing: thing.uuid, token: token.uuid })));
  return isThing(taken) ? taken : refuse("LAMPBEARER.Items.gone");
}

export function thingsToPickUp(token: TokenDocument.Implementation): Thing[] {
  return tokensWithinReach(token)
    .filter((other) => other.actor?.type === "floor")
    .flatMap((floor) => thingsOf(floor.actor))
    .filter(isMovable);
}
