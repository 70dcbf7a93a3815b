import { everyActor } from "../host/world";
import { itemsOfType, type LampItem } from "../model/document-types";
import { wentOut } from "../model/lamps";
import { feetBetweenTokens } from "../model/tokens";
import { delveState } from "../party/delve-state";
import type { PartyMember } from "../party/members";
import { locateLamps, type LocatedLamp } from "./party-lamps";

/** The seconds left in a lamp, at the moment that is being judged. */
export type FuelOf = (lamp: LampItem) => number;

const fuelNow: FuelOf = ({ system }) => system.secondsLeft();

function isDoused(lamp: LampItem): boolean {
  const { lit, shuttered, had, carried } = lamp.system;
  // An unlit lamp on the floor is stored as packed, which `wentOut` passes over.
  const isOut = carried !== "packed" || (lamp.actor?.type === "floor" && !lamp.flags.lampbearer?.wentOut);
  return isOut && !wentOut(lamp) && (lit ? shuttered : !!had);
}

/** The lamps that the party has snuffed or shuttered, in hand or on the floor. None unless it keeps still. */
export function dousedLamps(): LocatedLamp[] {
  if (delveState().going.pace !== "still") return [];
  const lamps = everyActor().flatMap((actor) => itemsOfType(actor, "lamp").filter(isDoused));
  return locateLamps(lamps).filter(({ ofParty }) => ofParty);
}

/** Whether one of these lamps still has fuel, and is near enough to light this member again. */
export function isLyingLow(member: PartyMember, doused: LocatedLamp[], fuelOf: FuelOf = fuelNow): boolean {
  return doused.some(({ lamp, token }) => {
    const { illuminated, dim } = lamp.system.currentStage().radii;
    return (
      !!token && fuelOf(lamp) > 0 && feetBetweenTokens(member.token, token) <= Math.max(illuminated, dim)
    );
  });
}
