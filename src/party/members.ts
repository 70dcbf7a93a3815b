import { isDefeated } from "../model/conditions";
import { isActorType, isPerson, type Person } from "../model/document-types";
import { sideOf } from "../model/tokens";
import { sideOfDisposition } from "../rules/model/creature";
import { tokenOf } from "./location";

export interface PartyMember {
  actor: Person;
  token: TokenDocument.Implementation;
}

/** The characters and hirelings who are up and about on the viewed scene or the active one. */
export function partyInPlay(): PartyMember[] {
  const members = new Map<Person, PartyMember>();
  for (const scene of [game.scenes.viewed, game.scenes.active]) {
    for (const token of scene?.tokens.contents ?? []) {
      const { actor } = token;
      if (!isPerson(actor) || sideOf(token) !== "friendly" || isDefeated(actor)) continue;
      if (!members.has(actor)) members.set(actor, { actor, token });
    }
  }
  return [...members.values()];
}

export function isInParty(actor: Actor.Implementation, token = tokenOf(actor)): boolean {
  if (token) return (isActorType(actor, "floor") ? actor.system.side : sideOf(token)) === "friendly";
  const { actorLink, disposition } = actor.prototypeToken;
  // A character that the GM has only prepared is none of the players' business.
  return (
    isPerson(actor) && actor.hasPlayerOwner && actorLink && sideOfDisposition(disposition) === "friendly"
  );
}
