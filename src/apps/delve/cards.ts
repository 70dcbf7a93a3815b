import { canLightAnother, lightAnother } from "../../actions/lamps/light";
import { isLamp, type Lamp } from "../../data/kinds";
import { onCardButton } from "../../host/chat";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { find } from "../../host/world";
import { PIP_SECONDS } from "../../rules/delve/exploration-die";
import { TURN } from "../../rules/time";
import { goesByPips } from "./lights";

/** An old card must not burn a second spare for a lamp that has been seen to. */
function lampInNeed(button: HTMLElement): Lamp | null {
  const lamp = find(button.dataset.lamp);
  if (!isLamp(lamp) || !lamp.system.lit) return null;
  return lamp.system.secondsLeft() <= (goesByPips(lamp) ? PIP_SECONDS : TURN) ? lamp : null;
}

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
      const lamp = lampInNeed(button) ?? refuse("LAMPBEARER.Delve.Refusal.seenTo");
      if (await lightAnother(lamp)) button.remove();
    },
    (button) => {
      const lamp = lampInNeed(button);
      return !!lamp && canLightAnother(lamp);
    },
  );
}
