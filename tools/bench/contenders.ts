/** The two sides of each race. All give exposures as 0, 1 or 2 in the order of the figures. */
import { fieldOf, wallsOf } from "../../src/rules/light/engine";
import { levelOf } from "../../src/rules/light/exposure";
import type { LightField, Spot } from "../../src/rules/light/field";
import type { Source } from "../../src/rules/light/input";
import { exposureOf, STATUSES } from "../../src/rules/light/levels";
import { flatten, ringOf } from "./every-wall";
import { isInPolygon, polygonOf } from "./polygon";
import type { Workload } from "./workload";

type Survey = () => Uint8Array;
export type Mover = (step: number) => Uint8Array;

function sourcesOf({ stage, figures }: Workload): Source[] {
  return [...figures.flatMap((figure) => figure.sources), ...stage.lights.map(({ source }) => source)];
}

function record(field: LightField, exposures: Uint8Array): Uint8Array {
  for (const spot of field.takeChanges()) {
    exposures[Number(spot.figure.id)] = STATUSES.indexOf(exposureOf(levelOf(spot)));
  }
  return exposures;
}

export function engineSurvey({ stage, figures }: Workload): Survey {
  const walls = wallsOf(stage, "");
  const exposures = new Uint8Array(figures.length);
  return () => {
    const field = fieldOf(stage, "", walls);
    for (const figure of figures) field.add(figure);
    return record(field, exposures);
  };
}

export function everyWallSurvey(workload: Workload): Survey {
  const { stage, figures } = workload;
  const sources = sourcesOf(workload);
  const walls = flatten(stage.walls);
  const exposures = new Uint8Array(figures.length);
  return () => {
    figures.forEach((figure, index) => {
      let best = 0;
      for (const source of sources) best = Math.max(best, ringOf(walls, source, figure));
      exposures[index] = best;
    });
    return exposures;
  };
}

export function engineMover({ stage, figures, moves }: Workload): Mover {
  const field = fieldOf(stage, "", wallsOf(stage, ""));
  const spots = figures.map((figure) => field.add(figure));
  const exposures = record(field, new Uint8Array(figures.length));
  return (step) => {
    const { index, figure } = moves[step] as Workload["moves"][number];
    field.remove(spots[index] as Spot);
    spots[index] = field.add(figure);
    return record(field, exposures);
  };
}

/** Written for speed, on flat arrays: a slow baseline would flatter us. */
export function polygonMover(workload: Workload): Mover {
  const { stage, figures } = workload;
  // The bearers come first among the figures, so each one's lamp has its index.
  const sources = sourcesOf(workload);
  const lights = Float64Array.from(
    sources.flatMap(({ x, y, reach, illuminated }) => [x, y, reach ** 2, illuminated ** 2]),
  );
  const tokens = Float64Array.from(figures.flatMap(({ x, y }) => [x, y]));
  const polygons = sources.map((source) => polygonOf(source, stage.walls));
  const moves = workload.moves.map(({ index, figure }) => ({
    index,
    to: [figure.x, figure.y],
    polygon: polygonOf(figure.sources[0] as Source, stage.walls),
  }));
  const exposures = new Uint8Array(figures.length);
  return (step) => {
    const { index, to, polygon } = moves[step] as (typeof moves)[number];
    polygons[index] = polygon;
    lights.set(to, 4 * index);
    tokens.set(to, 2 * index);
    for (let token = 0; token < exposures.length; token++) {
      exposures[token] = bestOf(
        lights,
        polygons,
        tokens[2 * token] as number,
        tokens[2 * token + 1] as number,
      );
    }
    return exposures;
  };
}

function bestOf(lights: Float64Array, polygons: readonly Float64Array[], x: number, y: number): number {
  let best = 0;
  for (let at = 0; at < lights.length; at += 4) {
    const dx = x - (lights[at] as number);
    const dy = y - (lights[at + 1] as number);
    const squared = dx * dx + dy * dy;
    if (squared > (lights[at + 2] as number) || !isInPolygon(polygons[at >> 2] as Float64Array, x, y))
      continue;
    best = Math.max(best, squared <= (lights[at + 3] as number) ? 2 : 1);
  }
  return best;
}
