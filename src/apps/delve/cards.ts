import { onCardButton } from "../../host/chat";
import { t } from "../../host/i18n";
import { find } from "../../host/world";
import { needsAnother, replaceLamp } from "./light-another";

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

export function registerCards(): void {
  Hooks.on("renderChatMessageHTML", drawGMLines);
  onCardButton(
    "lightAnother",
    async (button) => {
      if (await replaceLamp(button.dataset.lamp)) button.remove();
    },
    (button) => needsAnother(find(button.dataset.lamp)),
  );
}
