import { delve, stayOf, storeDelve } from "../../data/delve";
import type { TokenStay } from "../../data/delve-flags";
import { worldTime } from "../../host/clock";
import { continueStay } from "../../rules/delve/dark";
import { readingAt } from "../../scene/light";
import { partyInPlay, type Member } from "./party";
import { inOrder } from "./queue";

/** Who is in the dark as the light now stands, and since when. */
export function continueStays(party: Member[], stays: TokenStay[], now: number): TokenStay[] {
  return party.flatMap(({ token }) => {
    const stay = continueStay(stayOf(token, stays), readingAt(token)?.level ?? "pitch", now);
    return stay ? [{ ...stay, token: token.uuid }] : [];
  });
}

/** At the end of a round. It writes only when someone has gone into the dark or come out. */
export function stampStays(): Promise<void> {
  return inOrder(async () => {
    const stays = continueStays(partyInPlay(), delve().stays, worldTime());
    if (JSON.stringify(stays) !== JSON.stringify(delve().stays)) await storeDelve({ stays });
  });
}
