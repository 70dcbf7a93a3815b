import { factsOf } from "../../../data/roll-flags";
import { isHidden } from "../../../documents/tokens";
import { isOwnedBy } from "../../../documents/witnesses";
import { asActingGM } from "../../../host/acting-gm";
import { gameMasters, postCard } from "../../../host/chat";
import { t } from "../../../host/i18n";
import { find } from "../../../host/world";
import { creaturesIn } from "../battlefield";
import { judgeAgainst } from "./judgement";

/** An attack into the dark passes over the hidden, so the GM is told who they were and how it would have gone. */
export async function noteHiddenInTheWay(card: ChatMessage.Implementation): Promise<void> {
  const { sweep, attack, attacker: uuid } = factsOf(card);
  const attacker = find(uuid);
  if (!sweep || !attack || !(attacker instanceof TokenDocument)) return;
  if (!card.author || !isOwnedBy(card.author, attacker)) return;
  await asActingGM(async () => {
    const sections = creaturesIn(attacker, sweep)
      .filter(isHidden)
      .map((token) => judgeAgainst(token, token.name, attack).section);
    if (sections.length === 0) return;
    const title = t("LAMPBEARER.Rolls.Attack.hiddenTitle");
    const notes = [t("LAMPBEARER.Rolls.Attack.hiddenNote")];
    await postCard({ template: "rolls/card", context: { title, sections, notes }, audience: gameMasters() });
  });
}
