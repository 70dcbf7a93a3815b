import { LIGHT_LEVEL_BEHAVIOR } from "../light/flags";
import type { SceneFile } from "./scene-schema";
import { isKnownShape } from "./shapes";
import type { Row, Unknown } from "./survey";

const UNKNOWNS: Record<Unknown, { mark: string; caveat: string }> = {
  actor: {
    mark: "its actor is not in the file",
    caveat:
      "An export holds no linked actors, and of an unlinked one only what has changed on its token. The lamps that it lacks may light their bearers, whose rows are marked, and anyone near them.",
  },
  clock: {
    mark: "a lamp may have burnt down",
    caveat: "An export holds no clock, so each lamp is counted as it was when last lit, filled or moved.",
  },
};

const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

/** What the survey of this file cannot know. */
export function caveatsOf(scene: SceneFile, rows: readonly Row[]): string[] {
  const unknowns = new Set(rows.flatMap((row) => row.unknown));
  const unread = scene.regions.filter(
    ({ behaviors, shapes }) =>
      behaviors.some(({ type }) => type === LIGHT_LEVEL_BEHAVIOR || type === "adjustDarknessLevel") &&
      !shapes.every(isKnownShape),
  );
  return [
    ...[...unknowns].sort().map((unknown) => UNKNOWNS[unknown].caveat),
    ...unread.map(({ name }) =>
      printable(`Only the rectangles, circles, ellipses and polygons of "${name}" are counted.`),
    ),
  ];
}

function cellsOf({ name, level, exposure, reason, unknown }: Row): [string, string, string, string] {
  if (unknown.length === 0) return [name, level, exposure, reason];
  const marks = unknown.map((each) => UNKNOWNS[each].mark).join("; ");
  return [name, `${level}?`, `${exposure}?`, `${reason} [unsure: ${marks}]`];
}

export function tableOf(rows: readonly Row[]): string {
  if (rows.length === 0) return "This scene has no tokens.";
  const lines = [["Token", "Level", "Exposure", "Status"] as const, ...rows.map(cellsOf)];
  const width = lines.reduce((widest, [name]) => Math.max(widest, Math.min(name.length, 40)), 0);
  return lines
    .map(([name, level, exposure, reason]) =>
      printable([name.padEnd(width), level.padEnd(10), exposure.padEnd(12), reason].join("  ")),
    )
    .join("\n");
}
