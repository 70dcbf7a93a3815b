/** Scenes have levels from v14. The types are v13's, so they know neither the hooks nor `canvas.level`. */

export function onLevelsChanged(react: (scene: Scene.Implementation) => void): void {
  if (game.release.generation < 14) return;
  const listener = (level: { parent: unknown }): void => {
    if (level.parent instanceof Scene) react(level.parent);
  };
  for (const hook of ["createLevel", "updateLevel", "deleteLevel"])
    Reflect.apply(Hooks.on, Hooks, [hook, listener]);
}
