/** Scenes have levels from v14. The types are v13's, so they know neither the hooks nor `canvas.level`. */
import * as v from "valibot";

export function onLevelsChanged(react: (scene: Scene.Implementation) => void): void {
  if (game.release.generation < 14) return;
  const listener = (level: { parent: unknown }): void => {
    if (level.parent instanceof Scene) react(level.parent);
  };
  for (const hook of ["createLevel", "updateLevel", "deleteLevel"])
    Reflect.apply(Hooks.on, Hooks, [hook, listener]);
}

const Viewing = v.object({ level: v.object({ id: v.string(), elevation: v.object({ base: v.number() }) }) });

/** The level that the canvas shows, and the height of its floor. */
export function viewedLevel(): { storey: string; elevation: number } {
  const viewing = game.release.generation >= 14 && v.safeParse(Viewing, canvas);
  if (!viewing || !viewing.success) return { storey: "", elevation: 0 };
  const { id, elevation } = viewing.output.level;
  return { storey: id, elevation: Number.isFinite(elevation.base) ? elevation.base : 0 };
}
