import { t } from "../host/i18n";
import { everyActor } from "../host/world";
import { isHidden } from "../light/secrecy";
import { isActorType, itemsOfType, type LampItem } from "../model/document-types";
import { wentOut } from "../model/lamps";
import { placeOf } from "../party/location";
import { isInParty } from "../party/members";

/** A lamp, and where it is. */
export interface LocatedLamp {
  lamp: LampItem;
  /** Null for a character who is on no map. */
  token: TokenDocument.Implementation | null;
  ofParty: boolean;
  /** Whether players may hear of it. */
  known: boolean;
}

/** Says where each is, and leaves out those of monsters who are on no map. */
export function locateLamps(lamps: LampItem[]): LocatedLamp[] {
  return lamps.flatMap((lamp) => {
    const token = placeOf(lamp.actor);
    const ofParty = !!lamp.actor && isInParty(lamp.actor, token);
    return token || ofParty ? [{ lamp, token, ofParty, known: ofParty && !(token && isHidden(token)) }] : [];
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
