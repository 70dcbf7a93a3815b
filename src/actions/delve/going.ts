import * as v from "valibot";
import { delve, storeDelve } from "../../data/delve";
import { itemsOfType } from "../../data/kinds";
import { rollDie } from "../../host/dice";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { defineRequest } from "../../host/relay";
import { requireGM } from "../../host/refusal";
import { movesBlind } from "../../rules/delve/dark";
import { drift, DRIFT_TURNS } from "../../rules/delve/drift";
import { mayDrift, PACES } from "../../rules/delve/pace";
import { circumstancesOf } from "../../scene/circumstances";
import { type Member } from "./party";
import { inOrder } from "./queue";
import { Report } from "./report";

const GoingChanges = v.partial(
  v.strictObject({
    pace: v.picklist(PACES),
    rough: v.boolean(),
    cliff: v.boolean(),
    followsWall: v.boolean(),
  }),
);

export function blindAmong(party: Member[]): Member[] {
  return party.filter(({ actor, token }) => movesBlind(circumstancesOf(actor, token)));
}

/** The party keeps still, and has snuffed or shuttered a lamp at hand that it could still use. */
export function isLyingLow(party: Member[]): boolean {
  if (delve().going.pace !== "still") return false;
  const lamps = party
    .flatMap(({ actor }) => itemsOfType(actor, "lamp"))
    .filter(({ system }) => system.carried !== "packed");
  return lamps.some(
    ({ system }) => (system.lit ? system.shuttered : !!system.had) && system.secondsLeft() > 0,
  );
}

export function isDrifting(party: Member[]): boolean {
  return mayDrift(delve().going, options().harsh) && blindAmong(party).length > 0;
}

/** Rolls for a blind walk of this many turns, and words it for the GM. */
export async function rollDrift(turnsWalked: number): Promise<string> {
  const { degrees } = await drift(rollDie, turnsWalked - DRIFT_TURNS);
  const way = degrees === 0 ? "straight" : degrees > 0 ? "right" : "left";
  return t(`LAMPBEARER.Delve.Drift.${way}`, { degrees: Math.abs(degrees) });
}

/** Sets the party's pace and ground. If that ends a blind walk, the GM is whispered its drift. */
export const changeGoing = defineRequest("changeGoing", GoingChanges, (changes, sender) => {
  requireGM(sender);
  return inOrder(async () => {
    const { blindTurns } = delve();
    const going = { ...delve().going, ...changes };
    const stops = blindTurns > 0 && !mayDrift(going, options().harsh);
    await storeDelve({ going, blindTurns: stops ? 0 : blindTurns });
    if (!stops) return;
    const report = new Report();
    report.tellGM(t("LAMPBEARER.Delve.Drift.line", { drift: await rollDrift(blindTurns) }));
    await report.post();
  });
});
