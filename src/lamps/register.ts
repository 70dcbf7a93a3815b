import { onActingGMArrived } from "../host/acting-gm";
import { onWorldChange } from "../host/redraw";
import { registerPartials } from "../host/templates";
import { everyToken } from "../host/world";
import { followRewind, startPackLamps } from "./clock";
import { stopTending } from "./tending";
import { attachHudPanel, positionHudPanel, refreshHud } from "./token-hud";

export function registerLamps(): void {
  registerPartials("lamps/gauge");
  Hooks.on("createToken", (token) => startPackLamps([token]));
  Hooks.on("createScene", (scene) => startPackLamps(scene.tokens.contents));
  Hooks.on("createActor", (actor) =>
    startPackLamps(everyToken().filter((each) => each.actorId === actor.id)),
  );
  onActingGMArrived(() => startPackLamps(everyToken()));
  Hooks.on("updateWorldTime", (_now, delta) => delta < 0 && followRewind());
  onActingGMArrived(followRewind);
  Hooks.on("createToken", ({ actor }) => stopTending(actor));
  Hooks.on("updateToken", (token, changes) => {
    if ("disposition" in changes) stopTending(token.actor);
  });
  Hooks.on("createActiveEffect", ({ statuses, parent }) => {
    if (statuses.has(CONFIG.specialStatusEffects.DEFEATED)) stopTending(parent);
  });

  Hooks.on("renderTokenHUD", (hud, element) => {
    if (hud.object) attachHudPanel(hud.object.document, element);
  });
  Hooks.on("canvasPan", () => requestAnimationFrame(positionHudPanel));
  onWorldChange(refreshHud);
}
