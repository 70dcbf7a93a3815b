import { ambientUnder } from "../../rules/light/ambient";
import type { Stage, Wall } from "../../rules/light/input";
import { isShining, pixelsPerUnit, sourceOf } from "./lights";
import type { SceneData, WallData } from "./scene-data";
import { skyOf } from "./sky";

const WALL_KINDS: Record<number, Wall["kind"]> = {
  10: "terrain",
  20: "solid",
  30: "proximity",
  40: "distance",
};
const WALL_SIDES = ["both", "left", "right"] as const;
const OPEN = 1;

function wallOf(data: WallData, scale: number): Wall | null {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = data.c;
  const kind = WALL_KINDS[data.light ?? 0];
  if (!kind || (data.door && data.ds === OPEN) || (x0 === x1 && y0 === y1)) return null;
  return {
    x0,
    y0,
    x1,
    y1,
    kind,
    stops: WALL_SIDES[data.dir ?? 0] ?? "both",
    threshold: (data.threshold.light ?? 0) * scale,
    attenuates: data.threshold.attenuation,
    storeys: data.levels ?? [],
  };
}

export function stageOf(scene: SceneData): Stage {
  return {
    space: scene.grid.size,
    walls: scene.walls.flatMap((wall) => wallOf(wall, pixelsPerUnit(scene.grid)) ?? []),
    lights: scene.lights
      .filter((light) => !light.hidden && isShining(light.config, scene))
      .map(({ _id, config, x, y, rotation, walls, elevation, levels = [] }, index) => ({
        source: sourceOf(
          config,
          { id: _id ?? `light${index}`, tokenId: null, x, y, rotation, edge: 0, stoppedByWalls: walls },
          pixelsPerUnit(scene.grid),
        ),
        elevation,
        storeys: levels,
      })),
    ambientAt: ambientUnder(skyOf(scene)),
  };
}
