import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { isPortable } from "../../rules/lamp";
import { rollToBlowOut } from "../lamps/flame";
import { partyLamps, isInPlay, lampLabel } from "./party";
import { DelveReport } from "./report";

/** Strikes every flame of the party's, but for those left behind on another scene. */
export async function sendGust(): Promise<void> {
  requireGM(game.user);
  const flames = partyLamps().filter(
    ({ lamp, token }) =>
      isPortable(lamp.system.kind) && lamp.system.isBurning() && (!token || isInPlay(token)),
  );
  if (flames.length === 0) refuse("LAMPBEARER.Delve.Refusal.noFlames");
  const report = new DelveReport();
  for (const placed of flames) {
    const isOut = await rollToBlowOut(placed.lamp);
    const key = isOut ? "LAMPBEARER.Delve.Gust.out" : "LAMPBEARER.Delve.Gust.holds";
    report.addLine(
      { kind: isOut ? "wind" : "good", text: t(key, { lamp: lampLabel(placed) }) },
      placed.known,
    );
  }
  await report.post({ title: t("LAMPBEARER.Delve.Gust.title") });
}
