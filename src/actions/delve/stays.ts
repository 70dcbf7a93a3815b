import { delveState, timeInDarkOf, updateDelveState } from "../../data/delve";
import type { TokenTimeInDark } from "../../data/delve-flags";
import { worldTime } from "../../host/clock";
import { extendTimeInDark } from "../../rules/delve/dark";
import { lightResultOf } from "../../scene/light";
import { partyInPlay, type PartyMember } from "./party";
import { withDelveLock } from "./queue";

/** Who is in the dark as the light now stands, and since when. */
export function extendTimesInDark(
  party: PartyMember[],
  timesInDark: TokenTimeInDark[],
  now: number,
): TokenTimeInDark[] {
  return party.flatMap(({ token }) => {
    const timeInDark = extendTimeInDark(
      timeInDarkOf(token, timesInDark),
      lightResultOf(token)?.level ?? "pitch",
      now,
    );
    return timeInDark ? [{ ...timeInDark, token: token.uuid }] : [];
  });
}

/** At the end of a round. It writes only when someone has gone into the dark or come out. */
export function storeTimesInDark(): Promise<void> {
  return withDelveLock(async () => {
    const timesInDark = extendTimesInDark(partyInPlay(), delveState().stays, worldTime());
    if (JSON.stringify(timesInDark) !== JSON.stringify(delveState().stays))
      await updateDelveState({ stays: timesInDark });
  });
}
