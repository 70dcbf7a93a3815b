import { isDefeated } from "../model/conditions";
import { isActorType, isPerson, type Person } from "../model/document-types";
import { sideOf } from "../model/tokens";
import { sideOfDisposition } from "../rules/model/creature";
import { placeOf, scenesInPlay } from "./location";

export interface PartyMember {
  actor: Person;
  token: TokenDocument.Implementation;
}

/** The characters and hirelings who are up and about where the party is. */
export function partyInPlay(): PartyMember[] {
  const actors: unknown[] = scenesInPlay().flatMap((scene) => scene.tokens.map(({ actor }) => actor));
  return [...new Set(actors)].filter(isPerson).flatMap((actor) => {
    const token = placeOf(actor);
    return token && sideOf(token) === "friendly" && !isDefeated(actor) ? [{ actor, token }] : [];
  });
}

export function isInParty(actor: Actor.Implementation, token = placeOf(actor)): boolean {
  if (token) return (isActorType(actor, "floor") ? actor.system.side : sideOf(token)) === "friendly";
  const { actorLink, disposition } = actor.prototypeToken;
  // A character that the GM has only prepared is none of the players' business.
  return (
    isPerson(actor) && actor.hasPlayerOwner && actorLink && sideOfDisposition(disposition) === "friendly"
  );
}
