import { delveState } from "../../data/delve";
import { isHidden } from "../../documents/tokens";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse, requireGM } from "../../host/refusal";
import { obstacleFor } from "../../rules/delve/pace";
import { abilityCheckModifiers } from "../../rules/rolls/checks";
import { creatureInLight } from "../../scene/circumstances";
import { changeHp } from "../harm/hit-points";
import { rollCheck } from "../rolls/checks";
import { checkLine } from "./checks";
import { membersMovingBlind } from "./going";
import { partyInPlay } from "./party";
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
    const line = checkLine(key, member, t("LAMPBEARER.Ability.dexterity"), result);
    if (!result.success && obstacle.hpLost > 0) {
      await changeHp(actor, "damage", obstacle.hpLost);
      line.text += ` ${t("LAMPBEARER.Delve.Obstacle.hurt", { hp: obstacle.hpLost })}`;
    }
    report.addLine(line, !isHidden(token));
  }
  await report.post({ title: t("LAMPBEARER.Delve.Obstacle.title") });
}
