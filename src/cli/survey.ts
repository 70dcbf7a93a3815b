import strings from "../../lang/en.json";
import { LIGHT_LEVEL_BEHAVIOR } from "../light/flags";
import { sceneInputOf } from "../light/input/scene";
import type { RegionData } from "../light/input/scene-data";
import { tokenInputOf } from "../light/input/token";
import { surveyScene } from "../rules/light/engine";
import { explainStatus } from "../rules/light/explain";
import type { SceneInput } from "../rules/light/input";
import type { LightLevel, Status } from "../rules/light/levels";
import type { SceneFile } from "./scene-schema";
import { isInside, isKnownShape } from "./shapes";

/** The system's own strings, so that the survey says what Foundry says. */
export function inEnglish(key: string, words: Record<string, string | number> = {}): string {
  const found = key.split(".").reduce<unknown>((table, name) => Reflect.get(Object(table), name), strings);
  if (typeof found !== "string") throw new Error(`There is no string ${key}`);
  return found.replace(/\{(\w+)\}/g, (_match, name: string) => String(words[name]));
}

interface Row {
  id: string;
  name: string;
  level: LightLevel;
  exposure: Status;
  status: Status;
  reason: string;
}

function regionOf({
  shapes,
  elevation,
  behaviors,
  hidden,
  levels,
}: SceneFile["regions"][number]): RegionData {
  const [bottom, top] = [elevation.bottom ?? -Infinity, elevation.top ?? Infinity];
  const isBelowTop = (height: number): boolean =>
    height < top || (height === top && elevation.topInclusive !== false);
  return {
    levels,
    behaviors: hidden ? [] : behaviors.filter((behavior) => !behavior.disabled),
    contains: (at) => at.elevation >= bottom && isBelowTop(at.elevation) && isInside(shapes, at),
  };
}

export function inputOfFile(scene: SceneFile): SceneInput {
  return sceneInputOf({ ...scene, regions: scene.regions.map(regionOf) });
}

export function survey(scene: SceneFile): Row[] {
  // A file's ids may be missing or repeated, so the engine knows each token by its place in the list.
  const tokenInputs = scene.tokens.map((token, index) => tokenInputOf(String(index), token, scene));
  const nameOf = (index: string): string => scene.tokens[Number(index)]?.name ?? "";
  return surveyScene(inputOfFile(scene), tokenInputs, { headCount: true }).map((result, index) => ({
    id: scene.tokens[index]?._id ?? String(index),
    name: nameOf(result.token.id),
    level: result.level,
    exposure: result.exposure,
    status: result.status,
    reason: explainStatus(result, {
      t: inEnglish,
      nameOf: (id) => nameOf(id) || inEnglish("LAMPBEARER.Party.someone"),
    }),
  }));
}

/** What the survey of this file cannot know. */
export function caveatsOf(scene: SceneFile): string[] {
  const unread = scene.regions.filter(
    ({ behaviors, shapes }) =>
      behaviors.some(({ type }) => type === LIGHT_LEVEL_BEHAVIOR || type === "adjustDarknessLevel") &&
      !shapes.every(isKnownShape),
  );
  return [
    "An export holds no linked actors, so this counts the lights stored in the scene, and no lamp items.",
    ...unread.map(
      ({ name }) => `Only the rectangles, circles, ellipses and polygons of "${name}" are counted.`,
    ),
  ];
}

export function tableOf(rows: readonly Row[]): string {
  if (rows.length === 0) return "This scene has no tokens.";
  const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");
  const lines = [{ name: "Token", level: "Level", exposure: "Exposure", reason: "Status" }, ...rows];
  const width = lines.reduce((widest, { name }) => Math.max(widest, Math.min(name.length, 40)), 0);
  return lines
    .map((row) =>
      printable(
        [row.name.padEnd(width), row.level.padEnd(9), row.exposure.padEnd(11), row.reason].join("  "),
      ),
    )
    .join("\n");
}
