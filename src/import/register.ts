import { addDirectoryButton } from "../host/directory-button";
import { ImportDialog } from "./dialog";

export function registerImport(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => {
    if (!game.user.can("ACTOR_CREATE")) return;
    addDirectoryButton(html, {
      className: "lb-open-import",
      icon: "fa-paste",
      label: "LAMPBEARER.Import.button",
      open: () => new ImportDialog().render({ force: true }),
    });
  });
}
