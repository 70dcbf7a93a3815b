import { generateCaves } from "../../actions/caves/generate";
import { t } from "../../host/i18n";
import { CaveDialog } from "./dialog";

export const api = { generateCaves };

export function register(): void {
  let dialog: CaveDialog | undefined;
  Hooks.on("renderSceneDirectory", (_directory, html) => {
    if (!game.user.isGM || html.querySelector(".lb-open-caves")) return;
    const button = document.createElement("button");
    button.type = "button";
    button.className = "lb-open-caves";
    button.innerHTML = '<i class="fa-solid fa-dungeon" inert></i>';
    button.append(t("LAMPBEARER.Caves.open"));
    button.addEventListener("click", () => {
      if (dialog?.rendered) dialog.bringToFront();
      else void (dialog ??= new CaveDialog()).render({ force: true });
    });
    html.querySelector(".header-actions")?.after(button);
  });
}
