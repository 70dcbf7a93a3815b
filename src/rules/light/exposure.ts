import type { LightHit, TokenNode } from "./nodes";
import { exposureOf, isAtLeast, type LightLevel, type LightStatus } from "./levels";

/** The ambient level that gets through: magical darkness puts it out. */
export function ambientLevelOf({ ambient, darkness }: TokenNode): LightLevel {
  return darkness && ambient.level !== "void" ? "pitch" : ambient.level;
}

/** The best light wins. */
export function lightLevelOf(tokenNode: TokenNode, hits: readonly LightHit[] = tokenNode.hits): LightLevel {
  let best = ambientLevelOf(tokenNode);
  for (const { level } of hits) if (level !== best && isAtLeast(level, best)) best = level;
  return best;
}

export function isLimited(hit: LightHit): boolean {
  return Boolean(hit.sourceNode.source.lamp?.places);
}

/** What a token has from light that needs no place. Head-count never takes it below this. */
export function unlimitedExposureOf(tokenNode: TokenNode): LightStatus {
  return exposureOf(
    lightLevelOf(
      tokenNode,
      tokenNode.hits.filter((hit) => !isLimited(hit)),
    ),
  );
}
