import { onWorldChange } from "../host/redraw";
import { registerPartials } from "../host/templates";
import { everyToken } from "../host/world";
import { startPackLamps } from "./fuel";
import { attachHudPanel, positionHudPanel, refreshHud } from "./token-hud";

export function registerLamps(): void {
  registerPartials("lamps/gauge");
  Hooks.on("createToken", (token) => void startPackLamps([token]));
  Hooks.on("createScene", (scene) => void startPackLamps(scene.tokens.contents));
  Hooks.on(
    "createActor",
    (actor) => void startPackLamps(everyToken().filter((each) => each.actorId === actor.id)),
  );
  Hooks.once("ready", () => void startPackLamps(everyToken()));

  Hooks.on("renderTokenHUD", (hud, element) => {
    if (hud.object) attachHudPanel(hud.object.document, element);
  });
  Hooks.on("canvasPan", () => requestAnimationFrame(positionHudPanel));
  onWorldChange(refreshHud);
}
