import * as v from "valibot";
import { rollDie } from "../host/dice";
import { t } from "../host/i18n";
import { options } from "../host/options";
import { requireGM } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { creatureInLight } from "../light/creature-light";
import { delveState, planDelveState } from "../party/delve-state";
import type { PartyMember } from "../party/members";
import { mayDrift, PACES } from "../rules/party/pace";
import { movesBlind } from "../rules/party/time-in-dark";
import { DRIFT_TURNS, rollDriftDie } from "../rules/rolls/drift";
import { DelveReport } from "./report";

const TravelChanges = v.partial(
  v.strictObject({
    pace: v.picklist(PACES),
    rough: v.boolean(),
    cliff: v.boolean(),
    followsWall: v.boolean(),
  }),
);

export function membersMovingBlind(party: PartyMember[]): PartyMember[] {
  return party.filter(({ actor, token }) => movesBlind(creatureInLight(actor, token)));
}

/** Sets the party's pace and ground. If that ends a blind walk, the GM is whispered its drift. */
export const changeTravel = defineGMRequest("changeTravel", TravelChanges, async (plan, changes) => {
  requireGM(plan.user);
  const { blindTurns } = delveState();
  const travel = { ...delveState().going, ...changes };
  const stops = blindTurns > 0 && !mayDrift(travel, options().harsh);
  planDelveState(plan, { going: travel, blindTurns: stops ? 0 : blindTurns });
  if (!stops) return;
  const report = new DelveReport();
  report.addGMLine(t("LAMPBEARER.Delve.Drift.line", { drift: await rollDrift(blindTurns) }));
  await report.post(plan);
});

/** Rolls for a blind walk of this many turns, and words it for the GM. */
export async function rollDrift(turnsWalked: number): Promise<string> {
  const { degrees } = await rollDriftDie(rollDie, turnsWalked - DRIFT_TURNS);
  const way = degrees === 0 ? "straight" : degrees > 0 ? "right" : "left";
  return t(`LAMPBEARER.Delve.Drift.${way}`, { degrees: Math.abs(degrees) });
}
