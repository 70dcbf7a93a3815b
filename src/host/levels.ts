/** Scenes have levels from v14. Before that these hooks never fire, and the types, being v13's, lack them. */
export function onSceneLevelsChanged(react: (scene: Scene.Implementation) => void): void {
  const listener = (level: { parent: unknown }): void => {
    if (level.parent instanceof Scene) react(level.parent);
  };
  for (const hook of ["createLevel", "updateLevel", "deleteLevel"]) {
    Reflect.apply(Hooks.on, Hooks, [hook, listener]);
  }
}
