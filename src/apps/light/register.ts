import { SYSTEM_ID } from "../../host/ids";
import { addHudButton } from "../hud";
import { pinControl } from "./pin";
import { PrepareSceneWindow } from "./prepare";
import { SelfCheckWindow } from "./self-check";

const PREPARE_CHANGES = ["canvasReady", "updateScene", "createToken", "updateToken", "deleteToken"] as const;

let prepareWindow: PrepareSceneWindow | undefined;

function openPrepareScene(): void {
  void (prepareWindow ??= new PrepareSceneWindow()).render({ force: true });
}

export function register(): void {
  addHudButton(pinControl);

  Hooks.on("getSceneControlButtons", ({ lighting }) => {
    if (!lighting) return;
    lighting.tools.prepareScene = {
      name: "prepareScene",
      order: Object.keys(lighting.tools).length + 1,
      title: "LAMPBEARER.Light.Prepare.title",
      icon: "fa-solid fa-list-check",
      button: true,
      visible: game.user.isGM,
      onChange: openPrepareScene,
    };
  });
  const refresh = foundry.utils.debounce(() => prepareWindow?.rendered && prepareWindow.render(), 0);
  for (const change of PREPARE_CHANGES) Hooks.on(change, () => void (prepareWindow?.rendered && refresh()));

  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "LAMPBEARER.Light.Check.title",
    label: "LAMPBEARER.Light.Check.open",
    hint: "LAMPBEARER.Light.Check.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}
