import { t } from "../host/i18n";
import { options } from "../host/options";
import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { refuse, requireGM } from "../host/refusal";
import { creatureInLight } from "../light/creature-light";
import { isSecret } from "../light/secrecy";
import { rollToBlowOut, WENT_OUT } from "../model/lamps";
import { delveState } from "../party/delve-state";
import { partyInPlay } from "../party/members";
import { rollCheck } from "../rolls/checks";
import { changeHp } from "../rolls/harm/hit-points";
import { obstacleFor } from "../rules/party/pace";
import { abilityCheckModifiers } from "../rules/rolls/checks";
import { checkLine } from "./checks";
import { membersMovingBlind } from "./pace";
import { isWithParty, lampLabel, partyLamps } from "./party-lamps";
import { DelveReport } from "./report";

/** A Dexterity check for everyone in the party who is moving blind, on one card. */
export const rollObstacle = (): Promise<void> => planAsUser(planObstacle);

async function planObstacle(plan: Plan): Promise<void> {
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
      changeHp(plan, actor, "damage", obstacle.hpLost);
      line.text += ` ${t("LAMPBEARER.Delve.Obstacle.hurt", { hp: obstacle.hpLost })}`;
    }
    report.addLine(line, !isSecret(token));
  }
  await report.post(plan, { title: t("LAMPBEARER.Delve.Obstacle.title") });
}

/** Strikes the party's flames, but for those behind a shutter or left on another scene. */
export const sendGust = (): Promise<void> => planAsUser(planGust);

async function planGust(plan: Plan): Promise<void> {
  requireGM(game.user);
  const flames = partyLamps()
    .filter(isWithParty)
    .filter(({ lamp: { system } }) => system.traits.portable && system.isBurning() && !system.shuttered);
  if (flames.length === 0) refuse("LAMPBEARER.Delve.Refusal.noFlames");
  const report = new DelveReport();
  for (const located of flames) {
    const { lamp, known } = located;
    const words = { lamp: lampLabel(located) };
    if (await rollToBlowOut(lamp)) {
      plan.update(lamp, { system: lamp.system.snuffData(), flags: WENT_OUT });
      report.addLine(
        { kind: "wind", text: t("LAMPBEARER.Delve.Gust.out", words), lamp: lamp.uuid, relights: true },
        known,
      );
    } else report.addLine({ kind: "good", text: t("LAMPBEARER.Delve.Gust.holds", words) }, known);
  }
  await report.post(plan, { title: t("LAMPBEARER.Delve.Gust.title") });
}
