import { asActingGM } from "../../host/acting-gm";
import { gameMasters, postCard } from "../../host/chat";
import { t } from "../../host/i18n";
import { fromWorldUuid } from "../../host/world";
import { isHidden, isOwnedBy } from "../../party/secrecy";
import { creaturesInArea } from "../attack-area";
import { renderRollCard } from "../card";
import { cardFactsOf } from "../flags";
import { outcomeAgainst } from "./outcome";

/** An attack into the dark passes over the hidden, so the GM is told who they were and how it would have gone. */
export async function whisperHiddenTargets(card: ChatMessage.Implementation): Promise<void> {
  const { sweep, attack, attacker: uuid } = cardFactsOf(card);
  const attacker = fromWorldUuid(uuid);
  if (!sweep || !attack || !(attacker instanceof TokenDocument)) return;
  if (!card.author || !isOwnedBy(card.author, attacker)) return;
  await asActingGM(async () => {
    const sections = creaturesInArea(attacker, sweep)
      .filter(isHidden)
      .map((token) => outcomeAgainst(token, token.name, attack).section);
    if (sections.length === 0) return;
    const title = t("LAMPBEARER.Rolls.Attack.hiddenTitle");
    const notes = [t("LAMPBEARER.Rolls.Attack.hiddenNote")];
    await postCard({
      template: renderRollCard,
      context: { title, sections, notes },
      audience: gameMasters(),
    });
  });
}
