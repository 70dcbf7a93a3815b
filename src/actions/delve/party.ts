import { isDefeated } from "../../data/conditions";
import { isActorType, isPerson, itemsOfType, type LampItem, type Person } from "../../data/kinds";
import { isHidden, sideOf } from "../../documents/tokens";
import { t } from "../../host/i18n";
import { everyActor, tokenOf } from "../../host/world";
import { sideOfDisposition } from "../../rules/creature";

export interface PartyMember {
  actor: Person;
  token: TokenDocument.Implementation;
}

/** A lamp, and where it is. */
export interface LocatedLamp {
  lamp: LampItem;
  /** Null for a character who is on no map. */
  token: TokenDocument.Implementation | null;
  ofParty: boolean;
  /** Whether players may hear of it. */
  known: boolean;
}

export function isInPlay({ parent }: TokenDocument.Implementation): boolean {
  return parent === game.scenes.viewed || parent === game.scenes.active;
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

/** Every lamp that is lit, burnt out or not, on any scene and on any actor. */
export function litLamps(): LampItem[] {
  return everyActor().flatMap((actor) =>
    itemsOfType(actor, "lamp").filter(({ system }) => system.lit && system.quantity > 0),
  );
}

/** Says where each is, and leaves out those of monsters who are on no map. */
export function locateLamps(lamps: LampItem[]): LocatedLamp[] {
  return lamps.flatMap((lamp) => {
    const token = tokenOf(lamp.actor);
    const ofParty = !!lamp.actor && isInParty(lamp.actor, token);
    return token || ofParty ? [{ lamp, token, ofParty, known: ofParty && !(token && isHidden(token)) }] : [];
  });
}

/** The party's lights, with the stubs of those that have burnt out. */
export function partyLamps(): LocatedLamp[] {
  const lights = litLamps().filter(({ system }) => system.kind !== "darkness");
  return locateLamps(lights).filter(({ ofParty }) => ofParty);
}

/** "Wren's Torch", "Torch on the floor". */
export function lampLabel({ lamp, token }: LocatedLamp): string {
  const { name } = lamp.system.currentStage();
  if (isActorType(lamp.actor, "floor")) return t("LAMPBEARER.Delve.floorLamp", { lamp: name });
  // "Pip's torch", as the badge has it. A lamp with a name of its own keeps its capitals.
  const kind = t(`LAMPBEARER.Light.Lamp.${lamp.system.kind}`);
  const bearer = token?.name ?? lamp.actor?.name ?? "";
  return t("LAMPBEARER.Delve.carriedLamp", { lamp: name.toLowerCase() === kind ? kind : name, bearer });
}
