import * as v from "valibot";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { worldTime } from "../host/time";
import { fromWorldUuid } from "../host/world";
import { lightResultOf } from "../light/cache";
import { isPerson } from "../model/document-types";
import {
  delveState,
  planDelveState,
  timeInDarkOf,
  whoseStay,
  type TokenTimeInDark,
} from "../party/delve-state";
import { placeOf } from "../party/location";
import { partyInPlay, type PartyMember } from "../party/members";
import type { LightResult } from "../rules/light/result";
import { extendTimeInDark } from "../rules/party/time-in-dark";

export type LightOf = (token: TokenDocument.Implementation) => LightResult | undefined;

/** Who is in the dark in this light, and since when. */
export function extendTimesInDark(
  party: PartyMember[],
  before: TokenTimeInDark[],
  now: number,
  lightOf: LightOf = lightResultOf,
): TokenTimeInDark[] {
  return party.flatMap(({ actor, token }) => {
    const timeInDark = extendTimeInDark(timeInDarkOf(token, before), lightOf(token)?.level ?? "pitch", now);
    return timeInDark ? [{ ...timeInDark, token: token.uuid, actor: actor.uuid }] : [];
  });
}

function store(plan: Plan, stays: TokenTimeInDark[]): void {
  if (JSON.stringify(stays) !== JSON.stringify(delveState().stays)) planDelveState(plan, { stays });
}

/** As a combat starts, and at the end of a round. It writes only when someone has gone into the dark or come out. */
export function storeTimesInDark(plan: Plan): void {
  store(plan, extendTimesInDark(partyInPlay(), delveState().stays, worldTime()));
}

function isBroken(timeInDark: TokenTimeInDark): boolean {
  const actor = fromWorldUuid(whoseStay(timeInDark));
  const token = (isPerson(actor) ? placeOf(actor) : null) ?? fromWorldUuid(timeInDark.token);
  return token instanceof TokenDocument && (lightResultOf(token)?.exposure ?? "dark") !== "dark";
}

/** Tells a stay from the same actor's later ones. */
function keyOf(timeInDark: TokenTimeInDark): string {
  return `${whoseStay(timeInDark)}@${timeInDark.since}`;
}

const Keys = v.fallback(v.array(v.string()), []);

/** The stays that this player saw end while no GM was online. They can write anything there. */
function seenToEnd({ flags }: User.Implementation): string[] {
  return v.parse(Keys, flags.lampbearer?.endedStays);
}

/** Only a GM can write the delve, so a player keeps a note for the next one to arrive. */
function noteForGM(broken: string[]): void {
  const noted = seenToEnd(game.user);
  const fresh = broken.filter((key) => !noted.includes(key));
  if (fresh.length > 0)
    void game.user.update({ flags: { lampbearer: { endedStays: [...noted, ...fresh] } } });
}

function planEnding(plan: Plan, broken: string[]): void {
  const witnesses = game.users.filter((user) => seenToEnd(user).length > 0);
  const ended = new Set([...broken, ...witnesses.flatMap(seenToEnd)]);
  const goesOn = (each: TokenTimeInDark): boolean => !ended.has(keyOf(each));
  const { stays, history } = delveState();
  if (!stays.every(goesOn)) {
    planDelveState(plan, {
      stays: stays.filter(goesOn),
      // Undo does not take back the light, so it must not bring back the stay.
      history: history.map((record) => ({
        ...record,
        before: { ...record.before, stays: record.before.stays.filter(goesOn) },
      })),
    });
  }
  for (const user of witnesses) plan.update(user, { flags: { lampbearer: { endedStays: [] } } });
}

/** Any light ends someone's time in the dark, even if it is gone again before the next turn. */
export function endTimesInLight(): void {
  if (game.users.activeGM && !game.user.isActiveGM) return;
  const broken = delveState().stays.filter(isBroken).map(keyOf);
  if (!game.user.isGM) noteForGM(broken);
  else if (broken.length > 0 || game.users.some((user) => seenToEnd(user).length > 0))
    void planAsActingGM((plan) => planEnding(plan, broken));
}
