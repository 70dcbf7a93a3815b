import { armorClassLines } from "../../data/armor-class";
import { isDefeated } from "../../data/conditions";
import { actorHarmOf, tokenHarmOf } from "../../data/harm-flags";
import { isCreature } from "../../data/kinds";
import { t } from "../../host/i18n";
import { canBeDazzled, DAZZLE, isArmored, searingDice } from "../../rules/fighting/glare";
import { isAtLeast } from "../../rules/light/levels";
import { circumstancesOf } from "../../scene/circumstances";
import { lightAt } from "../../scene/light";
import { postAbout, sumSection } from "../rolls/card";
import { throwDice } from "../rolls/dice";
import { afflict, afflictionsOf } from "./afflictions";
import { changeHp } from "./hit-points";
import { roundsFromNow } from "./timing";

type Token = TokenDocument.Implementation;

function standsInGlare(token: Token): boolean {
  return isAtLeast(lightAt(token).level, "brilliant");
}

/** Whether it has entered or left brilliant light, or left searing light, since that was last noted. */
export function hasCrossedGlare(token: Token): boolean {
  if (!isCreature(token.actor) || !token.parent?.tokens.has(token.id ?? "")) return false;
  const { inGlare, searedRounds } = tokenHarmOf(token);
  return inGlare !== standsInGlare(token) || (searedRounds > 0 && lightAt(token).level !== "searing");
}

/** Entering brilliant light with unshaded eyes blinds and dazes. */
export async function followGlare(token: Token): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || !hasCrossedGlare(token)) return;
  const inGlare = standsInGlare(token);
  const hasEntered = inGlare && !tokenHarmOf(token).inGlare;
  await token.update({ flags: { lampbearer: { inGlare, searedRounds: 0 } } });
  const who = circumstancesOf(actor, token);
  if (!hasEntered || !canBeDazzled(who) || isDefeated(actor)) return;

  for (const { condition, rounds } of DAZZLE) {
    // A condition that the GM gave must outlast this.
    const isTimed = afflictionsOf(actor).some((each) => each.condition === condition);
    if (who.conditions.includes(condition) && !isTimed) continue;
    await afflict(actor, { condition, due: roundsFromNow(rounds, token) });
  }
  const story = [t("LAMPBEARER.Rolls.Glare.dazzled", { name: token.name })];
  await postAbout(token, actor, { title: t("LAMPBEARER.Rolls.Glare.dazzledTitle"), story });
}

/** At a round's end, searing light burns the unarmoured by one die more than the round before. */
export async function sear(token: Token, ended: { fight: string; round: number }): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || isDefeated(actor) || lightAt(token).level !== "searing") return;
  if (isArmored(armorClassLines(actor))) return;
  // A round is announced again if the GM who announced it left before it was stored.
  const last = actorHarmOf(actor).searedIn;
  if (last?.fight === ended.fight && last.round >= ended.round) return;
  const searedRounds = tokenHarmOf(token).searedRounds + 1;
  const damage = await throwDice(searingDice(searedRounds));
  await changeHp(actor, "damage", damage.total, { searedIn: ended });
  await token.update({ flags: { lampbearer: { searedRounds } } });
  await postAbout(token, actor, {
    title: t("LAMPBEARER.Rolls.Glare.searedTitle"),
    sections: [{ ...sumSection(damage), heading: t("LAMPBEARER.Rolls.damage") }],
    rolls: [damage.roll],
  });
}
