import * as v from "valibot";
import { delveState, updateDelveState } from "../../data/delve";
import { itemsOfType } from "../../data/kinds";
import { rollDie } from "../../host/dice";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { defineGMRequest } from "../../host/relay";
import { requireGM } from "../../host/refusal";
import { movesBlind } from "../../rules/delve/dark";
import { rollDriftDie, DRIFT_TURNS } from "../../rules/delve/drift";
import { mayDrift, PACES } from "../../rules/delve/pace";
import { creatureInLight } from "../../scene/circumstances";
import { type PartyMember } from "./party";
import { withDelveLock } from "./queue";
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

/** The party keeps still, and has snuffed or shuttered a lamp at hand that it could still use. */
export function isLyingLow(party: PartyMember[]): boolean {
  if (delveState().going.pace !== "still") return false;
  const lamps = party
    .flatMap(({ actor }) => itemsOfType(actor, "lamp"))
    .filter(({ system }) => system.carried !== "packed");
  return lamps.some(
    ({ system }) => (system.lit ? system.shuttered : !!system.had) && system.secondsLeft() > 0,
  );
}

export function isDrifting(party: PartyMember[]): boolean {
  return mayDrift(delveState().going, options().harsh) && membersMovingBlind(party).length > 0;
}

/** Rolls for a blind walk of this many turns, and words it for the GM. */
export async function rollDrift(turnsWalked: number): Promise<string> {
  const { degrees } = await rollDriftDie(rollDie, turnsWalked - DRIFT_TURNS);
  const way = degrees === 0 ? "straight" : degrees > 0 ? "right" : "left";
  return t(`LAMPBEARER.Delve.Drift.${way}`, { degrees: Math.abs(degrees) });
}

/** Sets the party's pace and ground. If that ends a blind walk, the GM is whispered its drift. */
export const changeTravel = defineGMRequest("changeGoing", TravelChanges, (changes, sender) => {
  requireGM(sender);
  return withDelveLock(async () => {
    const { blindTurns } = delveState();
    const travel = { ...delveState().going, ...changes };
    const stops = blindTurns > 0 && !mayDrift(travel, options().harsh);
    await updateDelveState({ going: travel, blindTurns: stops ? 0 : blindTurns });
    if (!stops) return;
    const report = new DelveReport();
    report.addGMLine(t("LAMPBEARER.Delve.Drift.line", { drift: await rollDrift(blindTurns) }));
    await report.post();
  });
});
