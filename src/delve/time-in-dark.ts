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

/** Any light ends someone's time in the dark, even if it is gone again before the next turn. */
export function endTimesInLight(): void {
  const broken = game.user.isActiveGM
    ? delveState()
        .stays.filter(isBroken)
        .map((each) => JSON.stringify(each))
    : [];
  if (broken.length === 0) return;
  void planAsActingGM((plan) =>
    store(
      plan,
      delveState().stays.filter((each) => !broken.includes(JSON.stringify(each))),
    ),
  );
}
