import { t } from "../host/i18n";
import { everyActor } from "../host/world";
import { isHidden } from "../light/secrecy";
import { isActorType, itemsOfType, type LampItem } from "../model/document-types";
import { wentOut } from "../model/lamps";
import { timeInDarkOf } from "../party/delve-state";
import { isInPlay, placeOf } from "../party/location";
import { isInParty, partyInPlay } from "../party/members";

/** A lamp, and where it is. */
export interface LocatedLamp {
  lamp: LampItem;
  /** Null for a character who is on no map. */
  token: TokenDocument.Implementation | null;
  ofParty: boolean;
  /** Whether players may hear of it. */
  known: boolean;
}

/** Players know of what they left behind, but not of a friend who waits on a scene being prepared. */
function isKnownPlace(token: TokenDocument.Implementation): boolean {
  const isTheirs = isActorType(token.actor, "floor") || token.actor?.hasPlayerOwner === true;
  return !isHidden(token) && (isTheirs || isInPlay(token));
}

/** Whether a lamp is where the party is. One on no map is, only while the party is on none. */
export function isWithParty({ token }: LocatedLamp): boolean {
  return token ? isInPlay(token) : partyInPlay().length === 0;
}

export function hasDeserted(token: TokenDocument.Implementation | null): boolean {
  return !!token && timeInDarkOf(token)?.deserted === true;
}

/** Those whose spares count: the party on the map, less its deserters, or, with no map, all of it. */
export function partyCarriers({
  withHidden,
}: {
  withHidden: boolean;
}): { actor: Actor.Implementation; name: string }[] {
  const onMap = partyInPlay().filter(({ token }) => withHidden || !isHidden(token));
  if (onMap.length > 0)
    return onMap
      .filter(({ token }) => !hasDeserted(token))
      .map(({ actor, token }) => ({ actor, name: token.name }));
  return game.actors
    .filter((actor) => !placeOf(actor) && isInParty(actor))
    .map((actor) => ({ actor, name: actor.name }));
}

/** Says where each is, and leaves out those of monsters who are on no map. */
export function locateLamps(lamps: LampItem[]): LocatedLamp[] {
  return lamps.flatMap((lamp) => {
    const token = placeOf(lamp.actor);
    const ofParty = !!lamp.actor && isInParty(lamp.actor, token);
    return token || ofParty
      ? [{ lamp, token, ofParty, known: ofParty && (!token || isKnownPlace(token)) }]
      : [];
  });
}

/** The party's lights, with those that have burnt out or blown out. */
export function partyLamps(): LocatedLamp[] {
  const lights = everyActor()
    .flatMap((actor) => itemsOfType(actor, "lamp"))
    .filter(
      (lamp) =>
        (lamp.system.lit || wentOut(lamp)) && lamp.system.quantity > 0 && !lamp.system.traits.darkness,
    );
  return locateLamps(lights).filter(({ ofParty }) => ofParty);
}

/** "Wren's Torch", "Torch on the floor". */
export function lampLabel({ lamp, token }: LocatedLamp): string {
  const { name } = lamp.system.currentStage();
  if (isActorType(lamp.actor, "floor")) return t("LAMPBEARER.Delve.floorLamp", { lamp: name });
  // "Pip's torch", as the badge has it. A lamp with a name of its own keeps its capitals.
  const kind = t(`LAMPBEARER.Lamps.KindInText.${lamp.system.kind}`);
  const bearer = token?.name ?? lamp.actor?.name ?? "";
  return t("LAMPBEARER.Delve.carriedLamp", { lamp: name.toLowerCase() === kind ? kind : name, bearer });
}
