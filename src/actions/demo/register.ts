import { restoreDemoMap } from "./import-demo";

export function register(): void {
  // By a hook, since the demo can also come in through Foundry's own importer.
  Hooks.on("createScene", (scene, _options, userId) => {
    if (userId === game.user.id) void restoreDemoMap(scene);
  });
}
