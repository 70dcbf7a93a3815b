import { onCardButton } from "../host/chat";
import { t } from "../host/i18n";
import { fromWorldUuid } from "../host/world";
import { canReplace, needsReplacing, replaceLamp } from "./light-another";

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

/** A lamp that has been seen to loses its button for good. One with no spare gets it, in place of its note, when a spare is handed over. */
function updateButtons(root: ParentNode): void {
  for (const button of root.querySelectorAll<HTMLElement>('.lb-report [data-card-action="lightAnother"]')) {
    const lamp = fromWorldUuid(button.dataset.lamp);
    const hasSpare = needsReplacing(lamp) && canReplace(lamp);
    if (hasSpare) button.closest("li")?.querySelector(".lb-hint")?.remove();
    if (needsReplacing(lamp)) button.hidden = !hasSpare;
    else button.remove();
  }
}

export function watchReportCards(): void {
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, () => updateButtons(document));
  Hooks.on("renderChatMessageHTML", (_message, html) => updateButtons(html));
  Hooks.on("renderChatMessageHTML", drawGMLines);
  onCardButton("lightAnother", (button) => replaceLamp(button.dataset.lamp));
}
