import { onCardButton } from "../host/chat";
import { t } from "../host/i18n";
import { fromWorldUuid } from "../host/world";
import { isLamp } from "../model/document-types";
import { needsReplacing, replaceLamp } from "./light-another";

function drawGMLines(message: ChatMessage.Implementation, html: HTMLElement): void {
  const lines = message.flags.lampbearer?.gmLines;
  if (!lines?.length || !game.user.isGM || !message.author?.isGM) return;
  const part = document.createElement("div");
  part.className = "lb-report-secret";
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  part.append(element("h4", t("LAMPBEARER.Delve.gmOnly")), ...lines.map((line) => element("p", line)));
  html.querySelector(".lb-report")?.append(part);
}

function isOffered(button: HTMLElement): boolean {
  return needsReplacing(fromWorldUuid(button.dataset.lamp));
}

/** A lamp that has been seen to loses its button on every card, for everyone. */
function withdrawOffers(item: Item.Implementation): void {
  if (!isLamp(item)) return;
  for (const button of document.querySelectorAll<HTMLElement>(
    '.lb-report [data-card-action="lightAnother"]',
  )) {
    if (!isOffered(button)) button.remove();
  }
}

export function watchReportCards(): void {
  Hooks.on("updateItem", withdrawOffers);
  Hooks.on("deleteItem", withdrawOffers);
  Hooks.on("renderChatMessageHTML", drawGMLines);
  onCardButton("lightAnother", (button) => replaceLamp(button.dataset.lamp), isOffered);
}
