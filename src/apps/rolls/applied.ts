import { wasApplied } from "../../actions/harm/hit-points";
import { cardFactsOf } from "../../data/roll-flags";
import { t } from "../../host/i18n";
import { fromWorldUuid } from "../../host/world";

/** Says under a card's buttons that its victim has taken the damage, so that nobody wonders or does it by hand. */
function mark(element: HTMLElement, card: ChatMessage.Implementation | undefined): void {
  const victim = card && fromWorldUuid(cardFactsOf(card).victim);
  if (!card || !(victim instanceof TokenDocument)) return;
  if ((victim.hidden && !victim.isOwner) || !wasApplied(card, victim, "damage")) {
    element.dataset["unappliedCard"] = card.id ?? "";
    return;
  }
  delete element.dataset["unappliedCard"];
  const note = element.appendChild(document.createElement("p"));
  note.className = "lb-roll-good";
  note.textContent = t("LAMPBEARER.Rolls.Hp.applied");
}

export function markAppliedCards(): void {
  Hooks.on("renderChatMessageHTML", (card, html) => {
    const element = html.querySelector<HTMLElement>('.lb-roll-card:has([data-card-action="changeHp"])');
    if (element) mark(element, card);
  });
  Hooks.on("updateActor", (_actor, changes) => {
    if (!foundry.utils.getProperty(changes, "flags.lampbearer.applied")) return;
    for (const element of document.querySelectorAll<HTMLElement>("[data-unapplied-card]")) {
      mark(element, game.messages.get(element.dataset["unappliedCard"] ?? ""));
    }
  });
}
