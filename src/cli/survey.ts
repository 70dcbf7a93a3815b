import strings from "../../lang/en.json";
import { sceneInputFromData } from "../light/input/scene";
import type { RegionData } from "../light/input/scene-data";
import { tokenInputOf } from "../light/input/token";
import { surveyScene } from "../rules/light/engine";
import { explainStatus } from "../rules/light/explain";
import type { SceneInput } from "../rules/light/input";
import type { LightLevel, LightStatus } from "../rules/light/levels";
import type { LightResult } from "../rules/light/result";
import { STEPS, WorkLimitError, WorkMeter } from "../rules/light/work";
import { CommandError } from "./command-error";
import { fileActorOf } from "./file-actors";
import { MAX_STEPS } from "./limits";
import type { SceneFile } from "./scene-schema";
import { isInside } from "./shapes";

/** The system's own strings, so that the survey says what Foundry says. */
export function inEnglish(key: string, words: Record<string, string | number> = {}): string {
  const found = key.split(".").reduce<unknown>((table, name) => Reflect.get(Object(table), name), strings);
  if (typeof found !== "string") throw new Error(`There is no string ${key}`);
  return found.replace(/\{(\w+)\}/g, (_match, name: string) => String(words[name]));
}

/** What a file lacks that could change a row. */
export type Unknown = "actor" | "clock";

export interface Row {
  id: string;
  name: string;
  level: LightLevel;
  exposure: LightStatus;
  status: LightStatus;
  reason: string;
  unknown: Unknown[];
}

function regionOf(
  { shapes, elevation, behaviors, hidden, levels }: SceneFile["regions"][number],
  work: WorkMeter,
): RegionData {
  const steps = shapes.reduce((sum, { points }) => sum + STEPS.ray + (points?.length ?? 0), STEPS.pair);
  const [bottom, top] = [elevation.bottom ?? -Infinity, elevation.top ?? Infinity];
  const isBelowTop = (height: number): boolean =>
    height < top || (height === top && elevation.topInclusive !== false);
  return {
    levels,
    behaviors: hidden ? [] : behaviors.filter((behavior) => !behavior.disabled),
    contains: (at) => {
      work.add(steps);
      return at.elevation >= bottom && isBelowTop(at.elevation) && isInside(shapes, at);
    },
  };
}

export function inputOfFile(scene: SceneFile, work = new WorkMeter()): SceneInput {
  return sceneInputFromData({ ...scene, regions: scene.regions.map((region) => regionOf(region, work)) });
}

/** In the void, or in plain light that has room for all, one more lamp or a place given up changes nothing. */
function isSettled({ level, status, reason }: LightResult): boolean {
  const needsPlace = "source" in reason && Boolean(reason.source.lamp?.places);
  return level === "void" || (level === "normal" && status === "illuminated" && !needsPlace);
}

function rowsOf(scene: SceneFile, work: WorkMeter): Row[] {
  const actors = scene.tokens.map(fileActorOf);
  const onTheClock = new Set(actors.flatMap((actor) => actor.onTheClock));
  // A file's ids may be missing or repeated, so the engine knows each token by its place in the list.
  const tokenInputs = scene.tokens.map((token, index) =>
    tokenInputOf(String(index), token, scene, actors[index]),
  );
  const nameOf = (index: string): string => scene.tokens[Number(index)]?.name ?? "";
  const results = surveyScene(inputOfFile(scene, work), tokenInputs, {
    headCount: true,
    decidingOnly: true,
    work,
  });
  return results.map((result, index) => {
    const { level, exposure, status, reason } = result;
    const unknown: Unknown[] = [];
    if (actors[index]?.isMissing && !isSettled(result)) unknown.push("actor");
    if ("source" in reason && onTheClock.has(reason.source.lamp?.uuid ?? "")) unknown.push("clock");
    return {
      id: scene.tokens[index]?._id ?? String(index),
      name: nameOf(result.token.id),
      level,
      exposure,
      status,
      reason: explainStatus(result, {
        t: inEnglish,
        nameOf: (id) => nameOf(id) || inEnglish("LAMPBEARER.Party.someone"),
      }),
      unknown,
    };
  });
}

export function survey(scene: SceneFile, work = new WorkMeter(MAX_STEPS)): Row[] {
  try {
    return rowsOf(scene, work);
  } catch (error) {
    if (!(error instanceof WorkLimitError)) throw error;
    throw new CommandError(
      `This scene is too crowded to survey within the limit of ${MAX_STEPS / 1e6} million steps. Survey a copy with fewer lamps in one place, darkness sources, walls or levels.`,
    );
  }
}
