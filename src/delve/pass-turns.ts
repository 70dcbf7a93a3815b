import { t } from "../host/i18n";
import { formatElapsed, worldTime } from "../host/time";
import type { LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import { delveState, secondsUnderground, updateDelveState, type FuelLoss } from "../party/delve-state";
import { TURN } from "../rules/units";
import { DarkTurns } from "./dark-turns";
import { reportDie, rollExplorationDie } from "./exploration-die";
import { burnByDie, reportPips } from "./fuel-by-die";
import { reportFuelNotices } from "./fuel-notices";
import { DelveReport } from "./report";

const UNDO_DEPTH = 20;

/** Seconds until the first of these dies or dies down. */
function secondsOfSteadyLight(lamps: LampItem[]): number {
  const burning = lamps.filter(({ system }) => system.burnsByClock && system.isBurning());
  return Math.min(...burning.map(({ system }) => system.secondsLeft()));
}

/**
 * Passes whole turns, which put `seconds` on the clock: fewer than their length when a combat has put the rest there.
 * The clock is written only where the light changes, so that each turn is judged in its own light.
 */
export async function passTurns(turns: number, seconds: number): Promise<void> {
  const rolls = await rollExplorationDie(turns);
  const { turns: turnsBefore, startedAt, stays: timesInDark, blindTurns, history } = delveState();
  const from = worldTime();
  const began = from + seconds - turns * TURN;
  const lamps = litLamps();
  const losses = new Map<LampItem, FuelLoss>();
  const dark = new DarkTurns(from);

  let clock = from;
  let steady = secondsOfSteadyLight(lamps);
  for (let turn = 1; turn <= turns; turn++) {
    const end = Math.max(from, began + turn * TURN);
    dark.beginTurn();
    if (end > clock && (turn === turns || end - clock >= steady)) {
      await game.time.advance(end - clock);
      clock = end;
      steady = secondsOfSteadyLight(lamps);
    }
    await burnByDie(lamps, rolls[turn - 1], began + (turn - 1) * TURN, losses);
    await dark.endTurn(end);
  }

  const report = new DelveReport();
  reportDie(report, rolls, turnsBefore + 1);
  reportFuelNotices(report, lamps, from, clock);
  reportPips(report, [...losses.keys()]);
  dark.report(report);

  const after = { turns: turnsBefore + turns, startedAt: Math.min(startedAt ?? began, began) };
  const span = { first: turnsBefore + 1, last: after.turns };
  const summary = await report.post({
    isNews: true,
    title: t(turns === 1 ? "LAMPBEARER.Delve.turn" : "LAMPBEARER.Delve.turns", span),
    detail: t("LAMPBEARER.Delve.underground", { time: formatElapsed(secondsUnderground(after.startedAt)) }),
  });
  const record = {
    turns,
    from,
    to: clock,
    before: { startedAt, stays: timesInDark, blindTurns },
    fuel: [...losses.values()],
    conditions: dark.conditions,
    summary,
  };
  await updateDelveState({ ...after, ...dark.counters, history: [...history, record].slice(-UNDO_DEPTH) });
}
