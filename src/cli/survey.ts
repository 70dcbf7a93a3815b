import { LIGHT_LEVEL_BEHAVIOR } from "../data/light-flags";
import { surveyOf } from "../rules/light/engine";
import { explain } from "../rules/light/explain";
import type { Stage } from "../rules/light/input";
import type { Level, Status } from "../rules/light/levels";
import { figureOf } from "../scene/input/figure";
import type { RegionData } from "../scene/input/scene-data";
import { stageOf } from "../scene/input/stage";
import { inEnglish } from "./english";
import type { SceneFile } from "./scene-schema";
import { isInside, isKnownShape } from "./shapes";

interface Row {
  id: string;
  name: string;
  level: Level;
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

export function stageOfFile(scene: SceneFile): Stage {
  return stageOf({ ...scene, regions: scene.regions.map(regionOf) });
}

export function survey(scene: SceneFile): Row[] {
  // A file's ids may be missing or repeated, so the engine knows each token by its place in the list.
  const figures = scene.tokens.map((token, index) => figureOf(String(index), token, scene));
  const nameOf = (index: string): string => scene.tokens[Number(index)]?.name ?? "";
  return surveyOf(stageOfFile(scene), figures, { headCount: true }).map((reading, index) => ({
    id: scene.tokens[index]?._id ?? String(index),
    name: nameOf(reading.figure.id),
    level: reading.level,
    exposure: reading.exposure,
    status: reading.status,
    reason: explain(reading, { t: inEnglish, nameOf: (id) => nameOf(id) || inEnglish("LAMPBEARER.Someone") }),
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
