import type { SceneFile } from "../../src/cli/scene-schema";
import { engineMover, engineSurvey, everyWallSurvey, polygonMover, type Mover } from "./contenders";
import { race } from "./timing";
import { workloadOf, type Workload } from "./workload";

const GROWTH = 10;
const MOVES_PER_RUN = 20;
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
    for (let count = 0; count < MOVES_PER_RUN; count++) mover(step++ % moves.length);
  };
}

type Microseconds = SceneResult["microseconds"];

function raceSurveys(scene: SceneFile): Pick<Microseconds, "survey" | "everyWallSurvey"> {
  const workload = workloadOf(scene);
  const [ours, theirs] = [engineSurvey(workload), everyWallSurvey(workload)];
  requireSame(ours(), theirs(), `the survey of ${scene.name}`);
  const ms = race({ ours, theirs });
  return { survey: 1000 * ms.ours, everyWallSurvey: 1000 * ms.theirs };
}

function raceMoves(scene: SceneFile): Pick<Microseconds, "move" | "polygonMove" | "grownMove"> {
  const [workload, grown] = [workloadOf(scene), workloadOf(scene, GROWTH)];
  const [ours, theirs, oursGrown] = [engineMover(workload), polygonMover(workload), engineMover(grown)];
  for (const step of workload.moves.keys())
    requireSame(ours(step), theirs(step), `move ${step} on ${scene.name}`);
  const [after = new Uint8Array()] = grown.moves.map((_, step) => oursGrown(step)).slice(-1);
  requireSame(engineSurvey(grown)(), after, `${scene.name} at ten times its size`);
  const ms = race({
    ours: stepper(ours, workload),
    theirs: stepper(theirs, workload),
    grown: stepper(oursGrown, grown),
  });
  const scale = 1000 / MOVES_PER_RUN;
  return { move: scale * ms.ours, polygonMove: scale * ms.theirs, grownMove: scale * ms.grown };
}

export function benchEngine(scenes: readonly SceneFile[]): SceneResult[] {
  // The surveys go first, or they would pay for collecting the polygons and grown maps of the other race.
  const surveyed = scenes.map((scene) => ({ scene, surveys: raceSurveys(scene) }));
  return surveyed.map(({ scene, surveys }) => {
    const { name, walls, lights } = scene;
    const moves = raceMoves(scene);
    return {
      name,
      walls: walls.length,
      lights: lights.length,
      microseconds: { ...moves, ...surveys },
      ratios: {
        move: moves.polygonMove / moves.move,
        survey: walls.length < MANY_WALLS ? null : surveys.everyWallSurvey / surveys.survey,
        growth: moves.grownMove / moves.move,
      },
    };
  });
}

export function worstOf(results: readonly SceneResult[]): Ratios {
  const surveys = results.flatMap(({ ratios }) => ratios.survey ?? []);
  return {
    move: Math.min(...results.map(({ ratios }) => ratios.move)),
    survey: surveys.length > 0 ? Math.min(...surveys) : null,
    growth: Math.max(...results.map(({ ratios }) => ratios.growth)),
  };
}
