import { t } from "../host/i18n";
import { undoing, type Plan } from "../host/plan/plan";
import { formatElapsed, worldTime } from "../host/time";
import { lightResultOf } from "../light/cache";
import { previewLight } from "../light/preview";
import type { LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import { delveState, planDelveState, type FuelLoss, type TurnRecord } from "../party/delve-state";
import { applyHarmByClock } from "../rolls/harm/expiry";
import type { LightEngine } from "../rules/light/engine";
import { TURN } from "../rules/units";
import { DarkTurns } from "./dark-turns";
import { reportDie, rollExplorationDie } from "./exploration-die";
import { burnByDie, reportPips } from "./fuel-by-die";
import { reportFuelNotices } from "./fuel-notices";
import type { FuelOf } from "./lying-low";
import { DelveReport } from "./report";
import type { LightOf } from "./time-in-dark";

const UNDO_DEPTH = 20;

/** When the first of these next dies or dies down. */
function nextChangeOfLight(lamps: LampItem[], now: number): number {
  const burning = lamps.filter(({ system }) => system.burnsByClock && system.isBurning(now));
  return burning.reduce((first, { system }) => Math.min(first, now + system.secondsLeft(now)), Infinity);
}

/** The light at a later time, less the lamps that the die has put out by then. */
function lightAt(time: number, losses: Map<LampItem, FuelLoss>): LightOf {
  const out = new Set([...losses].flatMap(([lamp, { after }]) => (after === 0 ? lamp : [])));
  const engines = new Map<Scene.Implementation, LightEngine>();
  return ({ parent, id }) => {
    if (!parent || !id) return undefined;
    const engine =
      engines.get(parent) ??
      previewLight(parent, (lamp) => (out.has(lamp) ? null : lamp.system.emittedLight(time)));
    return engines.set(parent, engine).get(parent)?.resultOf(id);
  };
}

/** The fuel at a later time, less what the die has taken by then. */
function fuelAt(time: number, losses: Map<LampItem, FuelLoss>): FuelOf {
  const soFar = new Map(losses);
  return (lamp) => soFar.get(lamp)?.after ?? lamp.system.secondsLeft(time);
}

/**
 * Plans whole turns, each judged in its own light. They put `seconds` on the clock: fewer than their length when a
 * combat has put the rest there. A combat's end brings its own harm, so there `withHarm` is false.
 */
export async function planTurns(
  plan: Plan,
  turns: number,
  { seconds = turns * TURN, withHarm = true } = {},
): Promise<void> {
  const rolls = await rollExplorationDie(turns);
  const { turns: turnsBefore, startedAt, stays, blindTurns, history } = delveState();
  const from = worldTime();
  const to = from + seconds;
  const began = to - turns * TURN;
  const lamps = litLamps();
  const losses = new Map<LampItem, FuelLoss>();
  const dark = new DarkTurns(plan);

  plan.setClock(to);
  let light: LightOf = lightResultOf;
  let nextChange = nextChangeOfLight(lamps, from);
  for (let turn = 1; turn <= turns; turn++) {
    const start = began + (turn - 1) * TURN;
    const fuel = fuelAt(start, losses);
    const end = start + TURN;
    if (burnByDie(lamps, rolls[turn - 1], start, losses) || end >= nextChange) {
      const seen = Math.max(from, end);
      [light, nextChange] = [lightAt(seen, losses), nextChangeOfLight(lamps, seen)];
    }
    await dark.pass(end, light, fuel);
  }
  for (const [lamp, { after }] of losses) plan.update(lamp, { system: { had: after } });

  const report = new DelveReport();
  reportDie(report, rolls, turnsBefore + 1);
  reportFuelNotices(report, lamps, from, to);
  reportPips(report, losses);
  dark.report(report);
  const after = { turns: turnsBefore + turns, startedAt: Math.min(startedAt ?? began, began) };
  const [summary = null, whisper] = await report.post(plan, {
    isNews: true,
    title: t(turns === 1 ? "LAMPBEARER.Delve.turn" : "LAMPBEARER.Delve.turns", {
      first: turnsBefore + 1,
      last: after.turns,
    }),
    detail: t("LAMPBEARER.Delve.underground", { time: formatElapsed(to - after.startedAt) }),
  });

  const harmFrom = plan.steps.length;
  if (withHarm) await applyHarmByClock(plan);
  const record: TurnRecord = {
    turns,
    from,
    to,
    before: { startedAt, stays, blindTurns },
    fuel: [...losses.values()],
    conditions: dark.conditions,
    summary,
    whisper,
    undo: undoing(plan.steps.slice(harmFrom)),
  };
  planDelveState(plan, { ...after, ...dark.counters, history: [...history, record].slice(-UNDO_DEPTH) });
}
