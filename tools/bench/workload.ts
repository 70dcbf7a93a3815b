import type { SceneFile } from "../../src/cli/scene-schema";
import { inputOfFile } from "../../src/cli/survey";
import { NO_ACTOR, tokenInputOf } from "../../src/light/input/token";
import type { Point } from "../../src/rules/geometry";
import type { SceneInput, TokenInput } from "../../src/rules/light/input";
import { seededRandom } from "../build/packs/demo/random";

export const TOKENS = 200;
export const LAMPS = 20;
/** The copies of a map that make ten times its size lie this many to a row. */
const COPIES_PER_ROW = 4;
/** The bearers take turns to step up to two spaces from where they began, and end there. */
const MOVES = 600;

const TORCH = {
  kind: "torch",
  radii: { heart: 0, illuminated: 15, dim: 30 },
  places: { illuminated: 3, dim: 3 },
  brightness: 3,
  litAt: 0,
  color: null,
} as const;
const NO_LIGHT = {
  bright: 0,
  dim: 0,
  angle: 360,
  negative: false,
  priority: 0,
  darkness: { min: 0, max: 1 },
};
const PITCH = { level: "pitch", sunlight: false, from: "nothing" } as const;

export interface Workload {
  sceneInput: SceneInput;
  /** Each one's id is its place in this list. */
  tokenInputs: TokenInput[];
  /** A round trip, so it can be replayed for ever. */
  moves: { index: number; tokenInput: TokenInput }[];
}

/** The box round a map's walls and lights. */
function boundsOf({ walls, lights, grid }: SceneFile): Point & { width: number; height: number } {
  const along = (axis: 0 | 1): [start: number, length: number] => {
    const all = [
      ...walls.flatMap(({ c }) => [c[axis], c[axis + 2]]),
      ...lights.map(({ x, y }) => (axis ? y : x)),
    ];
    const sorted = all.map((value) => value ?? 0).sort((a, b) => a - b);
    return [sorted[0] ?? 0, Math.max((sorted.at(-1) ?? 0) - (sorted[0] ?? 0), 20 * grid.size)];
  };
  const [[x, width], [y, height]] = [along(0), along(1)];
  return { x, y, width, height };
}

function tokenInputAt(index: number, { x, y }: Point, scene: SceneFile): TokenInput {
  const id = String(index);
  const token = {
    x,
    y,
    width: 1,
    height: 1,
    elevation: 0,
    rotation: 0,
    hidden: false,
    disposition: 1,
    flags: {},
  };
  const lamps = index % TOKENS < LAMPS ? [{ ...TORCH, id, uuid: id }] : [];
  return tokenInputOf(id, { ...token, light: NO_LIGHT }, scene, {
    ...NO_ACTOR,
    actor: id,
    takesPlace: true,
    lamps,
  });
}

/** A map at night, on one level and with no magical darkness, which the baselines know nothing of. */
export function workloadOf(file: SceneFile, copies = 1): Workload {
  const box = boundsOf(file);
  const offsets = Array.from({ length: copies }, (_, copy) => ({
    x: (copy % COPIES_PER_ROW) * box.width,
    y: Math.floor(copy / COPIES_PER_ROW) * box.height,
  }));
  const scene = {
    ...file,
    environment: { ...file.environment, darknessLevel: 1 },
    walls: offsets.flatMap(({ x, y }) =>
      file.walls.map((wall) => ({
        ...wall,
        levels: [],
        c: wall.c.map((value, index) => value + (index % 2 ? y : x)),
      })),
    ),
    lights: offsets.flatMap(({ x, y }) =>
      file.lights
        .filter(({ config }) => !config.negative)
        .map((light) => ({ ...light, _id: null, levels: [], x: light.x + x, y: light.y + y })),
    ),
  };
  const random = seededRandom(1);
  const tokenNodes = Array.from({ length: TOKENS }, () => ({
    x: box.x + random() * box.width,
    y: box.y + random() * box.height,
  }));
  const starts = offsets.flatMap((offset) =>
    tokenNodes.map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y })),
  );
  const stride = (): number => (random() * 4 - 2) * file.grid.size;
  const steps = MOVES / (LAMPS * copies);
  const moves = Array.from({ length: steps }, (_, step) =>
    starts.flatMap((start, index) => {
      if (index % TOKENS >= LAMPS) return [];
      const to = step === steps - 1 ? start : { x: start.x + stride(), y: start.y + stride() };
      return { index, tokenInput: tokenInputAt(index, to, scene) };
    }),
  ).flat();
  return {
    sceneInput: { ...inputOfFile(scene), ambientAt: () => PITCH },
    tokenInputs: starts.map((start, index) => tokenInputAt(index, start, scene)),
    moves,
  };
}
