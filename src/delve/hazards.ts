import { t } from "../host/i18n";
import { options } from "../host/options";
import { refuse, requireGM } from "../host/refusal";
import { creatureInLight } from "../light/creature-light";
import { rollToBlowOut } from "../model/lamps";
import { delveState } from "../party/delve-state";
import { isInPlay } from "../party/location";
import { partyInPlay } from "../party/members";
import { isHidden } from "../party/secrecy";
import { rollCheck } from "../rolls/checks";
import { changeHp } from "../rolls/harm/hit-points";
import { obstacleFor } from "../rules/party/pace";
import { abilityCheckModifiers } from "../rules/rolls/checks";
import { checkLine } from "./checks";
import { membersMovingBlind } from "./pace";
import { lampLabel, partyLamps } from "./party-lamps";
import { DelveReport } from "./report";

/** A Dexterity check for everyone in the party who is moving blind, on one card. */
export async function rollObstacle(): Promise<void> {
  requireGM(game.user);
  const obstacle =
    obstacleFor(delveState().going, options().harsh) ?? refuse("LAMPBEARER.Delve.Refusal.noObstacles");
  const blind = membersMovingBlind(partyInPlay());
  if (blind.length === 0) refuse("LAMPBEARER.Delve.Refusal.nobodyBlind");
  const report = new DelveReport();
  for (const member of blind) {
    const { actor, token } = member;
    const check = { kind: "ability", ability: "dexterity" } as const;
    const besideDrop = abilityCheckModifiers(check.ability, creatureInLight(actor, token), options());
    const extra =
      obstacle.mishap === "falls" ? besideDrop.map((offer) => ({ ...offer, optional: false })) : [];
    const result = await rollCheck(actor, check, { where: token, extra });
    const key = `LAMPBEARER.Delve.Obstacle.${result.success ? "passes" : obstacle.mishap}`;
    const line = checkLine(key, member, t("LAMPBEARER.Model.Ability.dexterity"), result);
    if (!result.success && obstacle.hpLost > 0) {
      await changeHp(actor, "damage", obstacle.hpLost);
      line.text += ` ${t("LAMPBEARER.Delve.Obstacle.hurt", { hp: obstacle.hpLost })}`;
    }
    report.addLine(line, !isHidden(token));
  }
  await report.post({ title: t("LAMPBEARER.Delve.Obstacle.title") });
}

/** Strikes every flame of the party's, but for those left behind on another scene. */
export async function sendGust(): Promise<void> {
  requireGM(game.user);
  const flames = partyLamps().filter(
    ({ lamp, token }) =>
      lamp.system.traits.portable && lamp.system.isBurning() && (!token || isInPlay(token)),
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
