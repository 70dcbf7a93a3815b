import { addDirectoryButton } from "../host/directory-button";
import { CaveDialog } from "./dialog";

export function registerCaves(): void {
  let dialog: CaveDialog | undefined;
  Hooks.on("renderSceneDirectory", (_directory, html) => {
    if (!game.user.isGM) return;
    addDirectoryButton(html, {
      className: "lb-open-caves",
      icon: "fa-dungeon",
      label: "LAMPBEARER.Caves.open",
      open: () => {
        if (dialog?.rendered) dialog.bringToFront();
        else void (dialog ??= new CaveDialog()).render({ force: true });
      },
    });
  });
}
