import { withDelveLock } from "../host/locks";
import { worldTime } from "../host/time";
import { lightResultOf } from "../light/token-light";
import { delveState, timeInDarkOf, updateDelveState, type TokenTimeInDark } from "../party/delve-state";
import { partyInPlay, type PartyMember } from "../party/members";
import { extendTimeInDark } from "../rules/party/time-in-dark";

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
