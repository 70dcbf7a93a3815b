import { viewedSceneLevel } from "../../host/scene-levels";
import { LightEngine } from "../../rules/light/engine";
import type { SceneInput, ScenePosition, TokenInput } from "../../rules/light/input";
import { exposureOf, type LightStatus } from "../../rules/light/levels";
import { lightResultOf } from "../cache";
import { sceneInputFromDocument } from "../document-input";

const MAX_POINTS = 5000;
/** Foundry draws a circle as a polygon on whole pixels, so answers this near an edge are not compared. */
const CLOSE_CALL = 3;

/** What both the engine and the canvas can say of a point. */
export interface PointLight {
  /** From lights alone, global light aside. */
  lights: LightStatus;
  darkness: boolean;
  /** Null where a level of ours replaces it, or darkness hides it. */
  globalLight: boolean | null;
}

export interface Disagreement extends ScenePosition {
  ours: PointLight;
  theirs: PointLight;
}

export function samplePoints(scene: Scene.Implementation): ScenePosition[] {
  const { x: left, y: top, width, height } = scene.dimensions.sceneRect;
  const step = Math.max(scene.grid.size / 2, Math.sqrt((width * height) / MAX_POINTS));
  const { level, elevation } = viewedSceneLevel();
  const points = [];
  // Off-centre, to keep clear of the grid lines and diagonals that walls follow.
  for (let y = top + step * 0.61; y < top + height; y += step) {
    for (let x = left + step * 0.43; x < left + width; x += step) {
      points.push({ x: Math.round(x), y: Math.round(y), sceneLevel: level ?? "", elevation });
    }
  }
  return points;
}

function canvasAnswer(
  effects: NonNullable<Canvas["effects"]>,
  { x, y, elevation }: ScenePosition,
): PointLight {
  const point = { x, y, elevation };
  const global: unknown = canvas?.environment?.globalLightSource;
  const isLit = (test: (data: { x: number; y: number; bright: number }) => boolean): boolean =>
    effects.testInsideLight(point, {
      condition: (source) => source !== global && !source.isPreview && test(source.data),
    });
  const isBright = isLit((data) => Math.hypot(data.x - x, data.y - y) <= data.bright);
  return {
    lights: isBright ? "illuminated" : isLit(() => true) ? "dim" : "dark",
    darkness: effects.testInsideDarkness(point),
    globalLight: effects.testInsideLight(point, { condition: (source) => source === global }),
  };
}

/** Asks the engine about any point, by standing a token there that gives no light and takes no place. */
function prober(
  scene: Scene.Implementation,
  sceneInput: SceneInput,
): (position: ScenePosition) => PointLight {
  const engine = new LightEngine(sceneInput, { headCount: false });
  for (const token of scene.tokens) {
    const result = lightResultOf(token);
    if (result) engine.setToken(result.token);
  }
  const probe = {
    id: "probe",
    actor: null,
    sources: [],
    takesPlace: false,
    follows: null,
    blindFrom: null,
    pin: null,
  };
  return (position) => {
    engine.setToken({ ...probe, ...position, side: "neutral" } satisfies TokenInput);
    engine.update();
    const { lights = [], inDarkness = false } = engine.resultOf(probe.id) ?? {};
    const { from } = sceneInput.ambientAt(position);
    const isFoundrys = !inDarkness && (from === "globalLight" || from === "nothing");
    return {
      lights: exposureOf(lights[0]?.level ?? "pitch"),
      darkness: inDarkness,
      globalLight: isFoundrys ? from === "globalLight" : null,
    };
  };
}

function agree(ours: PointLight, theirs: PointLight): boolean {
  const globalLight = ours.globalLight ?? theirs.globalLight;
  return (
    ours.lights === theirs.lights && ours.darkness === theirs.darkness && globalLight === theirs.globalLight
  );
}

export function compareWithCanvas(
  scene: Scene.Implementation,
  effects: NonNullable<Canvas["effects"]>,
): { compared: number; disagreements: Disagreement[] } {
  const sceneInput = sceneInputFromDocument(scene);
  const ask = prober(scene, sceneInput);
  // Foundry knows nothing of the void.
  const points = samplePoints(scene).filter((point) => sceneInput.ambientAt(point).level !== "void");
  const disagreements = points.flatMap((point) => {
    const [ours, theirs] = [ask(point), canvasAnswer(effects, point)];
    const agreesNearby = (dx: number): boolean =>
      [-CLOSE_CALL, CLOSE_CALL].some((dy) =>
        agree(ask({ ...point, x: point.x + dx, y: point.y + dy }), theirs),
      );
    return agree(ours, theirs) || [-CLOSE_CALL, CLOSE_CALL].some(agreesNearby)
      ? []
      : { ...point, ours, theirs };
  });
  return { compared: points.length, disagreements };
}
