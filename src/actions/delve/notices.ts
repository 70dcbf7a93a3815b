import { noticesOn } from "../../data/delve-flags";
import type { Lamp } from "../../data/kinds";
import { isActingGM } from "../../host/acting-gm";
import { worldTime } from "../../host/clock";
import { t } from "../../host/i18n";
import { isRepeat, noticeFor } from "../../rules/delve/notices";
import { lampLabel, litLamps, placeLamps } from "./party";
import { inOrder } from "./queue";
import { Report } from "./report";

/** Tells of the lamps that sank low or died while the clock went forward. Only the card remembers: no lamp is written. */
export function reportBurning(report: Report, lamps: Lamp[], from: number, to: number): void {
  const changed = placeLamps(lamps.filter(({ system }) => noticeFor(system.fuel, from, to)));
  if (changed.length === 0) return;
  const sent = game.messages.contents.flatMap(noticesOn);
  for (const placed of changed) {
    const { uuid, system } = placed.lamp;
    const kind = noticeFor(system.fuel, from, to);
    if (!kind) continue;
    const notice = { lamp: uuid, litAt: system.litAt, kind, at: to };
    if (isRepeat(notice, system.fuel, sent)) continue;
    // Magic ends; it does not burn out.
    const ends = system.kind === "spell" || system.kind === "darkness";
    const key = ends ? `LAMPBEARER.Delve.Ending.${kind}` : `LAMPBEARER.Delve.Notice.${kind}`;
    report.record(notice);
    report.tell({ kind, text: t(key, { lamp: lampLabel(placed) }), lamp: uuid }, placed.known);
  }
}

/** The acting GM or, with no GM online, one player whom every client agrees on. */
async function isHerald(): Promise<boolean> {
  if (game.users.activeGM) return isActingGM();
  const online = game.users.filter((user) => user.active).map((user) => user.id);
  return online.sort()[0] === game.user.id;
}

/** Any change of the clock just burns fuel. After Next turn this finds that the summary has said it all. */
export async function announceBurning(now: number, delta: number): Promise<void> {
  if (delta <= 0 || !(await isHerald())) return;
  await inOrder(async () => {
    const report = new Report();
    // The clock may have been turned back while this waited.
    reportBurning(report, litLamps(), now - delta, Math.min(now, worldTime()));
    await report.post();
  });
}
