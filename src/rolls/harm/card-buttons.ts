import { onCardButton } from "../../host/chat";
import { t } from "../../host/i18n";
import { catchRefusal, notify, refuse } from "../../host/refusal";
import { defineTemplate } from "../../host/templates";
import { fromWorldUuid } from "../../host/world";
import { isHidden, shownName } from "../../light/secrecy";
import { isCreature } from "../../model/document-types";
import { HP_CHANGES } from "../../rules/rolls/outcomes";
import { targetedTokens } from "../aim";
import { cardFactsOf } from "../flags";
import { appliedChange, applyCard, plainRollTotal } from "./hit-points";

const renderHpRow = defineTemplate("rolls/hp-row");

/** The victim that the card names, else the user's targets, else their selected tokens. */
function recipientsOf(card: ChatMessage.Implementation): TokenDocument.Implementation[] {
  const { victim, attacker } = cardFactsOf(card);
  if (victim !== undefined) {
    const token = fromWorldUuid(victim);
    return token instanceof TokenDocument ? [token] : refuse("LAMPBEARER.Rolls.Hp.gone");
  }
  const targeted = targetedTokens();
  const selected = (canvas.tokens?.controlled ?? []).map((token) => token.document);
  // Whoever attacked is usually still selected.
  const tokens = (targeted.length > 0 ? targeted : selected).filter(
    ({ actor, uuid }) => isCreature(actor) && uuid !== attacker,
  );
  return tokens.length > 0 ? tokens : refuse("LAMPBEARER.Rolls.Hp.nobody");
}

async function onHpButton(button: HTMLElement, card: ChatMessage.Implementation): Promise<void> {
  const change = HP_CHANGES.find((each) => each === button.dataset["change"]);
  if (!change) return;
  for (const token of recipientsOf(card)) {
    await catchRefusal(async () => {
      const amount = await applyCard(card, token, change);
      notify("info", t(`LAMPBEARER.Rolls.Hp.Done.${change}`, { amount, name: shownName(token) }));
    });
  }
}

function offersHpButtons(_button: HTMLElement, card: ChatMessage.Implementation): boolean {
  const { victim } = cardFactsOf(card);
  const token = fromWorldUuid(victim);
  return victim === undefined || card.isAuthor || (token instanceof TokenDocument && token.isOwner);
}

/** A roll typed into the chat, such as a cure's 1d6+1, gets the same buttons as a card. */
async function addHpButtons(message: ChatMessage.Implementation, html: HTMLElement): Promise<void> {
  const isCheck = message.rolls.some(({ formula }) => /d(20|100)\b/.test(formula));
  if (!message.isContentVisible || isCheck || plainRollTotal(message) === undefined) return;
  html.querySelector(".message-content")?.insertAdjacentHTML("beforeend", await renderHpRow({}));
  for (const button of html.querySelectorAll<HTMLElement>(".lb-roll-buttons button")) {
    button.addEventListener("click", () => void catchRefusal(() => onHpButton(button, message)));
  }
}

export function watchHpButtons(): void {
  onCardButton("changeHp", onHpButton, offersHpButtons);
  markAppliedCards();

  Hooks.on("renderChatMessageHTML", (message, html) => void addHpButtons(message, html));
}

/** Says under a card's buttons that its victim has taken the damage, so that nobody wonders or does it by hand. */
function mark(element: HTMLElement, card: ChatMessage.Implementation | undefined): void {
  const victim = card && fromWorldUuid(cardFactsOf(card).victim);
  if (!card || !(victim instanceof TokenDocument)) return;
  const applied = appliedChange(card, victim, "damage");
  if ((isHidden(victim) && !victim.isOwner) || !applied) {
    element.dataset["unappliedCard"] = card.id ?? "";
    return;
  }
  delete element.dataset["unappliedCard"];
  const note = element.appendChild(document.createElement("p"));
  note.className = "lb-roll-good";
  note.textContent = t(
    applied === "half" ? "LAMPBEARER.Rolls.Hp.halfApplied" : "LAMPBEARER.Rolls.Hp.applied",
  );
}

function markAppliedCards(): void {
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
