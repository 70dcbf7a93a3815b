/** The two sides of each race. All give exposures as 0, 1 or 2 in the order of the tokens. */
import { lightFieldOf, wallGridOf } from "../../src/rules/light/engine";
import { lightLevelOf } from "../../src/rules/light/exposure";
import type { LightField } from "../../src/rules/light/field";
import type { SourceInput } from "../../src/rules/light/input";
import { exposureOf, LIGHT_STATUSES } from "../../src/rules/light/levels";
import type { TokenNode } from "../../src/rules/light/nodes";
import { flatten, ringOf } from "./every-wall";
import { isInPolygon, polygonOf } from "./polygon";
import type { Workload } from "./workload";

type Survey = () => Uint8Array;
export type Mover = (step: number) => Uint8Array;

function sourcesOf({ sceneInput, tokenInputs }: Workload): SourceInput[] {
  return [
    ...tokenInputs.flatMap((tokenInput) => tokenInput.sources),
    ...sceneInput.lights.map(({ source }) => source),
  ];
}

function record(field: LightField, exposures: Uint8Array): Uint8Array {
  for (const tokenNode of field.takeChanges()) {
    exposures[Number(tokenNode.token.id)] = LIGHT_STATUSES.indexOf(exposureOf(lightLevelOf(tokenNode)));
  }
  return exposures;
}

export function engineSurvey({ sceneInput, tokenInputs }: Workload): Survey {
  const walls = wallGridOf(sceneInput, "");
  const exposures = new Uint8Array(tokenInputs.length);
  return () => {
    const field = lightFieldOf(sceneInput, "", walls);
    for (const tokenInput of tokenInputs) field.add(tokenInput);
    return record(field, exposures);
  };
}

export function everyWallSurvey(workload: Workload): Survey {
  const { sceneInput, tokenInputs } = workload;
  const sources = sourcesOf(workload);
  const walls = flatten(sceneInput.walls);
  const exposures = new Uint8Array(tokenInputs.length);
  return () => {
    tokenInputs.forEach((tokenInput, index) => {
      let best = 0;
      for (const source of sources) best = Math.max(best, ringOf(walls, source, tokenInput));
      exposures[index] = best;
    });
    return exposures;
  };
}

export function engineMover({ sceneInput, tokenInputs, moves }: Workload): Mover {
  const field = lightFieldOf(sceneInput, "", wallGridOf(sceneInput, ""));
  const tokenNodes = tokenInputs.map((tokenInput) => field.add(tokenInput));
  const exposures = record(field, new Uint8Array(tokenInputs.length));
  return (step) => {
    const { index, tokenInput } = moves[step] as Workload["moves"][number];
    field.remove(tokenNodes[index] as TokenNode);
    tokenNodes[index] = field.add(tokenInput);
    return record(field, exposures);
  };
}

/** Written for speed, on flat arrays: a slow baseline would flatter us. */
export function polygonMover(workload: Workload): Mover {
  const { sceneInput, tokenInputs } = workload;
  // The bearers come first among the tokens, so each one's lamp has its index.
  const sources = sourcesOf(workload);
  const lights = Float64Array.from(
    sources.flatMap(({ x, y, reach, illuminated }) => [x, y, reach ** 2, illuminated ** 2]),
  );
  const tokens = Float64Array.from(tokenInputs.flatMap(({ x, y }) => [x, y]));
  const polygons = sources.map((source) => polygonOf(source, sceneInput.walls));
  const moves = workload.moves.map(({ index, tokenInput }) => ({
    index,
    to: [tokenInput.x, tokenInput.y],
    polygon: polygonOf(tokenInput.sources[0] as SourceInput, sceneInput.walls),
  }));
  const exposures = new Uint8Array(tokenInputs.length);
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
