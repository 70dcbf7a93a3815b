import { asActingGM } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { withRequestLock } from "../../host/locks";
import { creatureInLight } from "../../light/creature-light";
import { tokenLightOf } from "../../light/token-light";
import { armorClassLines } from "../../model/armor-class";
import { isDefeated } from "../../model/conditions";
import { isCreature } from "../../model/document-types";
import { isAtLeast } from "../../rules/light/levels";
import { canBeDazzled, DAZZLE, isArmored, searingDice } from "../../rules/rolls/glare";
import { postTokenCard, sumSection } from "../card";
import { rollWithModifiers } from "../roll-result";
import { actorHarmFlags, tokenHarmFlags } from "./flags";
import { changeHp } from "./hit-points";
import { addTimedCondition, expiryInRounds, timedConditionsOf } from "./timed-conditions";

function standsInGlare(token: TokenDocument.Implementation): boolean {
  return isAtLeast(tokenLightOf(token).level, "brilliant");
}

/** Whether it has entered or left brilliant light, or left searing light, since that was last noted. */
function hasCrossedGlare(token: TokenDocument.Implementation): boolean {
  if (!isCreature(token.actor) || !token.parent?.tokens.has(token.id ?? "")) return false;
  const { inGlare, searedRounds } = tokenHarmFlags(token);
  return inGlare !== standsInGlare(token) || (searedRounds > 0 && tokenLightOf(token).level !== "searing");
}

/** Entering brilliant light with unshaded eyes blinds and dazes. */
async function applyGlare(token: TokenDocument.Implementation): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || !hasCrossedGlare(token)) return;
  const inGlare = standsInGlare(token);
  const hasEntered = inGlare && !tokenHarmFlags(token).inGlare;
  await token.update({ flags: { lampbearer: { inGlare, searedRounds: 0 } } });
  const who = creatureInLight(actor, token);
  if (!hasEntered || !canBeDazzled(who) || isDefeated(actor)) return;

  for (const { condition, rounds } of DAZZLE) {
    // A condition that the GM gave must outlast this.
    const isTimed = timedConditionsOf(actor).some((each) => each.condition === condition);
    if (who.conditions.includes(condition) && !isTimed) continue;
    await addTimedCondition(actor, { condition, due: expiryInRounds(rounds, token) });
  }
  const story = [t("LAMPBEARER.Rolls.Glare.dazzled", { name: token.name })];
  await postTokenCard(token, actor, { title: t("LAMPBEARER.Rolls.Glare.dazzledTitle"), story });
}

/** At a round's end, searing light burns the unarmoured by one die more than the round before. */
export async function applySearing(
  token: TokenDocument.Implementation,
  ended: { fight: string; round: number },
): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || isDefeated(actor) || tokenLightOf(token).level !== "searing") return;
  if (isArmored(armorClassLines(actor))) return;
  // A round is announced again if the GM who announced it left before it was stored.
  const last = actorHarmFlags(actor).searedIn;
  if (last?.fight === ended.fight && last.round >= ended.round) return;
  const searedRounds = tokenHarmFlags(token).searedRounds + 1;
  const damage = await rollWithModifiers(searingDice(searedRounds));
  await changeHp(actor, "damage", damage.total, { searedIn: ended });
  await token.update({ flags: { lampbearer: { searedRounds } } });
  await postTokenCard(token, actor, {
    title: t("LAMPBEARER.Rolls.Glare.searedTitle"),
    sections: [{ ...sumSection(damage), heading: t("LAMPBEARER.Rolls.damage") }],
    rolls: [damage.roll],
  });
}

export function watchGlare(): void {
  Hooks.on("lampbearer.lightChanged", (tokens) => {
    if (!game.user.isActiveGM) return;
    for (const token of tokens.filter(hasCrossedGlare)) {
      void asActingGM(() => withRequestLock(() => applyGlare(token)));
    }
  });
}
