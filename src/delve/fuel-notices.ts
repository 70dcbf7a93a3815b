import { isActingGM } from "../host/acting-gm";
import { t } from "../host/i18n";
import { withDelveLock } from "../host/locks";
import { worldTime } from "../host/time";
import type { LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import { isRepeat, noticeFor } from "../rules/delve/notices";
import { noticesOn } from "./flags";
import { lampLabel, locateLamps } from "./party-lamps";
import { DelveReport } from "./report";

/** Tells of the lamps that sank low or died while the clock went forward. Only the card remembers: no lamp is written. */
export function reportFuelNotices(report: DelveReport, lamps: LampItem[], from: number, to: number): void {
  const changed = locateLamps(lamps.filter(({ system }) => noticeFor(system.fuel, from, to)));
  if (changed.length === 0) return;
  const sent = game.messages.contents.flatMap(noticesOn);
  for (const placed of changed) {
    const { uuid, system } = placed.lamp;
    const kind = noticeFor(system.fuel, from, to);
    if (!kind) continue;
    const notice = { lamp: uuid, litAt: system.litAt, kind, at: to };
    if (isRepeat(notice, system.fuel, sent)) continue;
    const key = system.traits.conjured
      ? `LAMPBEARER.Delve.Ending.${kind}`
      : `LAMPBEARER.Delve.Notice.${kind}`;
    report.addNotice(notice);
    report.addLine({ kind, text: t(key, { lamp: lampLabel(placed) }), lamp: uuid }, placed.known);
  }
}

/** The acting GM or, with no GM online, one player whom every client agrees on. */
async function postsNotices(): Promise<boolean> {
  if (game.users.activeGM) return isActingGM();
  const online = game.users.filter((user) => user.active).map((user) => user.id);
  return online.sort()[0] === game.user.id;
}

/** Any change of the clock just burns fuel. After Next turn this finds that the summary has said it all. */
export async function postFuelNotices(now: number, delta: number): Promise<void> {
  if (delta <= 0 || !(await postsNotices())) return;
  await withDelveLock(async () => {
    const report = new DelveReport();
    // The clock may have been turned back while this waited.
    reportFuelNotices(report, litLamps(), now - delta, Math.min(now, worldTime()));
    await report.post();
  });
}
