import { t } from "../host/i18n";
import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { catchRefusal } from "../host/refusal";
import { worldTime } from "../host/time";
import { planFuel } from "../lamps/fuel";
import type { LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import { isRepeat, noticeFor, type NoticeKind, type SentNotice } from "../rules/delve/notices";
import { noticesOn } from "./flags";
import { fuelStepOf, spareNote } from "./light-another";
import { lampLabel, locateLamps, type LocatedLamp } from "./party-lamps";
import { DelveReport } from "./report";

/** Tells that a lamp is low or spent, and who could carry on from it. */
export function reportLamp(
  report: DelveReport,
  located: LocatedLamp,
  kind: NoticeKind,
  notice?: SentNotice,
): void {
  const { lamp, known } = located;
  const key = lamp.system.traits.conjured
    ? `LAMPBEARER.Delve.Ending.${kind}`
    : `LAMPBEARER.Delve.Notice.${kind}`;
  report.addLine(
    { kind, text: t(key, { lamp: lampLabel(located) }), detail: spareNote(lamp), lamp: lamp.uuid },
    known,
    notice,
  );
}

/** Tells of the lamps that sank low or died while the clock went forward. Only the card remembers: no lamp is written. */
export function reportFuelNotices(report: DelveReport, lamps: LampItem[], from: number, to: number): void {
  const changed = locateLamps(lamps.filter(({ system }) => noticeFor(system.fuel, from, to)));
  if (changed.length === 0) return;
  const sent = game.messages.contents.flatMap(noticesOn);
  for (const located of changed) {
    const { uuid, system } = located.lamp;
    const kind = noticeFor(system.fuel, from, to);
    const notice = kind && { lamp: uuid, litAt: system.litAt, kind, at: to };
    if (notice && !isRepeat(notice, system.fuel, sent)) reportLamp(report, located, notice.kind, notice);
  }
}

/** Any change of the clock just burns fuel. After Next turn this finds that the summary has said it all. */
export function postFuelNotices(now: number, delta: number): void {
  const decide = async (plan: Plan): Promise<void> => {
    const report = new DelveReport();
    // The clock may have been turned back while this waited.
    reportFuelNotices(report, litLamps(), now - delta, Math.min(now, worldTime()));
    await report.post(plan);
  };
  // With no GM online, it falls to one player whom every client agrees on.
  const [first] = game.users
    .filter((user) => user.active)
    .map((user) => user.id)
    .sort();
  if (delta <= 0) return;
  if (game.users.activeGM) void planAsActingGM(decide);
  else if (first === game.user.id) void catchRefusal(() => planAsUser(decide));
}

/** The GM's plus and minus: adds or takes steps of fuel, and tells of a lamp that this puts out. */
export function stepFuel(lamp: LampItem, steps: number): Promise<void> {
  return planAsUser(async (plan) => {
    const seconds = Math.max(0, lamp.system.secondsLeft() + steps * fuelStepOf(lamp));
    planFuel(plan, lamp, seconds);
    const report = new DelveReport();
    const isLastStage = lamp.system.secondsUntilSpent() === lamp.system.secondsLeft();
    if (seconds === 0 && lamp.system.isBurning() && isLastStage)
      for (const located of locateLamps([lamp])) reportLamp(report, located, "spent");
    await report.post(plan);
  });
}
