import { t } from "../../host/i18n";
import { planAsActingGM } from "../../host/plan/runner";
import { postCard } from "../../host/post-card";
import { fromWorldUuid } from "../../host/world";
import { isHidden, isNameless, isOwnedBy, mayReadMessage } from "../../light/secrecy";
import { creaturesInArea } from "../attack-area";
import { renderRollCard } from "../card";
import { cardFactsOf } from "../flags";
import { outcomeAgainst } from "./outcome";

/** How far back to look for a whisper that another of the GM's tabs has sent. */
const RECENT_MESSAGES = 20;

/** An attack's card passes over the hidden and names no unseen victim, so the GM is told who they were and how it went. */
export async function whisperHiddenTargets(card: ChatMessage.Implementation): Promise<void> {
  const { sweep: area, attack, ...named } = cardFactsOf(card);
  const [attacker, victim] = [fromWorldUuid(named.attacker), fromWorldUuid(named.victim ?? named.missed)];
  if (!game.user.isActiveGM || !attack || !(attacker instanceof TokenDocument)) return;
  if (!card.author || !isOwnedBy(card.author, attacker) || !mayReadMessage(game.user, card)) return;
  const hidden = area ? creaturesInArea(attacker, area).filter(isHidden) : [];
  const unseen = victim instanceof TokenDocument && isNameless(victim) ? [victim] : [];
  const sections = [...new Set([...unseen, ...hidden])].map(
    (token) => outcomeAgainst(token, attack, "gm").section,
  );
  if (sections.length === 0) return;
  await planAsActingGM(async (plan) => {
    if (
      game.messages.contents.slice(-RECENT_MESSAGES).some(({ flags }) => flags.lampbearer?.about === card.id)
    )
      return;
    const title = t(
      hidden.length > 0 ? "LAMPBEARER.Rolls.Attack.hiddenTitle" : "LAMPBEARER.Rolls.Attack.unseenTitle",
    );
    const notes =
      hidden.length > 0
        ? [t("LAMPBEARER.Rolls.Attack.hiddenNote")]
        : named.missed
          ? [t("LAMPBEARER.Rolls.Attack.missedNote")]
          : [];
    await postCard(plan, {
      template: renderRollCard,
      gm: { title, sections, notes },
      flags: { gm: { about: card.id } },
    });
  });
}
