import { ambientLightOf } from "../../rules/light/ambient";
import type { SceneInput, WallInput } from "../../rules/light/input";
import { environmentOf } from "./environment";
import type { SceneData, WallData } from "./scene-data";
import { isActiveLight, pixelsPerUnit, sourceInputOf } from "./source";

const WALL_KINDS: Record<number, WallInput["kind"]> = {
  10: "terrain",
  20: "solid",
  30: "proximity",
  40: "distance",
};
const WALL_SIDES = ["both", "left", "right"] as const;
const OPEN = 1;

function wallInputOf(data: WallData, scale: number): WallInput | null {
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
    sceneLevels: data.levels ?? [],
  };
}

export function sceneInputFromData(scene: SceneData): SceneInput {
  return {
    gridSize: scene.grid.size,
    walls: scene.walls.flatMap((wall) => wallInputOf(wall, pixelsPerUnit(scene.grid)) ?? []),
    lights: scene.lights
      .filter((light) => !light.hidden && isActiveLight(light.config, scene))
      .map(({ _id, config, x, y, rotation, walls, elevation, levels = [] }, index) => ({
        source: sourceInputOf(
          config,
          {
            id: _id ?? `light${index}`,
            tokenId: null,
            x,
            y,
            rotation,
            externalRadius: 0,
            stoppedByWalls: walls,
          },
          pixelsPerUnit(scene.grid),
        ),
        elevation,
        sceneLevels: levels,
      })),
    ambientAt: ambientLightOf(environmentOf(scene)),
  };
}
