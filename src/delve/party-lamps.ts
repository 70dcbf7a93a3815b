import { t } from "../host/i18n";
import { isActorType, type LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import { tokenOf } from "../party/location";
import { isInParty } from "../party/members";
import { isHidden } from "../party/secrecy";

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
    const token = tokenOf(lamp.actor);
    const ofParty = !!lamp.actor && isInParty(lamp.actor, token);
    return token || ofParty ? [{ lamp, token, ofParty, known: ofParty && !(token && isHidden(token)) }] : [];
  });
}

/** The party's lights, with the stubs of those that have burnt out. */
export function partyLamps(): LocatedLamp[] {
  const lights = litLamps().filter(({ system }) => !system.traits.darkness);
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
