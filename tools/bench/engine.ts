import type { SceneFile } from "../../src/cli/scene-schema";
import { engineMover, engineSurvey, everyWallSurvey, type Mover, polygonMover } from "./contenders";
import { race } from "./timing";
import { type Workload, workloadOf } from "./workload";

const GROWTH = 10;
const MOVES_A_RUN = 20;
/** On smaller maps trying every wall is cheap, and the survey's target does not apply. */
const MANY_WALLS = 1400;

export interface SceneResult {
  name: string;
  walls: number;
  lights: number;
  microseconds: Record<"move" | "polygonMove" | "grownMove" | "survey" | "everyWallSurvey", number>;
  ratios: Ratios;
}
export type Ratios = Record<"move" | "growth", number> & { survey: number | null };

function requireSame(ours: Uint8Array, theirs: Uint8Array, what: string): void {
  const index = ours.findIndex((exposure, each) => exposure !== theirs[each]);
  if (index >= 0) throw new Error(`The engine and the baseline differ over token ${index} in ${what}.`);
}

/** Each call makes the next few moves of the round trip. */
function stepper(mover: Mover, { moves }: Workload): () => void {
  let step = 0;
  return () => {
    for (let count = 0; count < MOVES_A_RUN; count++) mover(step++ % moves.length);
  };
}

export function benchEngine(scene: SceneFile): SceneResult {
  const [workload, grown] = [workloadOf(scene), workloadOf(scene, GROWTH)];
  const [ours, theirs, oursGrown] = [engineMover(workload), polygonMover(workload), engineMover(grown)];
  const surveys = { survey: engineSurvey(workload), everyWallSurvey: everyWallSurvey(workload) };
  requireSame(surveys.survey(), surveys.everyWallSurvey(), `the survey of ${scene.name}`);
  for (const step of workload.moves.keys())
    requireSame(ours(step), theirs(step), `move ${step} on ${scene.name}`);
  for (const step of grown.moves.keys()) oursGrown(step);
  requireSame(
    oursGrown(grown.moves.length - 1),
    engineSurvey(grown)(),
    `${scene.name} at ten times its size`,
  );

  const ms = race({
    ...surveys,
    move: stepper(ours, workload),
    polygonMove: stepper(theirs, workload),
    grownMove: stepper(oursGrown, grown),
  });
  const microseconds = {
    move: (1000 * ms.move) / MOVES_A_RUN,
    polygonMove: (1000 * ms.polygonMove) / MOVES_A_RUN,
    grownMove: (1000 * ms.grownMove) / MOVES_A_RUN,
    survey: 1000 * ms.survey,
    everyWallSurvey: 1000 * ms.everyWallSurvey,
  };
  return {
    name: scene.name,
    walls: scene.walls.length,
    lights: scene.lights.length,
    microseconds,
    ratios: {
      move: microseconds.polygonMove / microseconds.move,
      survey: scene.walls.length < MANY_WALLS ? null : microseconds.everyWallSurvey / microseconds.survey,
      growth: microseconds.grownMove / microseconds.move,
    },
  };
}

export function worstOf(results: readonly SceneResult[]): Ratios {
  const surveys = results.flatMap(({ ratios }) => ratios.survey ?? []);
  return {
    move: Math.min(...results.map(({ ratios }) => ratios.move)),
    survey: surveys.length > 0 ? Math.min(...surveys) : null,
    growth: Math.max(...results.map(({ ratios }) => ratios.growth)),
  };
}
