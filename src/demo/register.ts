import { restoreDemoMap } from "./import-demo";
import { offerWelcome } from "./welcome";

export function registerDemo(): void {
  offerWelcome();
  // By a hook, since the demo can also come in through Foundry's own importer.
  Hooks.on("createScene", (scene, _options, userId) => {
    if (userId === game.user.id) void restoreDemoMap(scene);
  });
}
