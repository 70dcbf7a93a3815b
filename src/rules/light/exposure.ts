import type { Hit, Spot } from "./field";
import { exposureOf, isAtLeast, type Level, type Status } from "./levels";

/** The ambient level that gets through: magical darkness puts it out. */
export function ambientLevelOf({ ambient, darkness }: Spot): Level {
  return darkness && ambient.level !== "void" ? "pitch" : ambient.level;
}

/** The best light wins. */
export function levelOf(spot: Spot, hits: readonly Hit[] = spot.hits): Level {
  let best = ambientLevelOf(spot);
  for (const { level } of hits) if (level !== best && isAtLeast(level, best)) best = level;
  return best;
}

export function isLimited(hit: Hit): boolean {
  return Boolean(hit.beam.source.lamp?.places);
}

/** What a figure has from light that needs no place. Head-count never takes it below this. */
export function unlimitedExposureOf(spot: Spot): Status {
  return exposureOf(
    levelOf(
      spot,
      spot.hits.filter((hit) => !isLimited(hit)),
    ),
  );
}
