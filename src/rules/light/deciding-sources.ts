import { distance as distanceBetween, type Point } from "../geometry";
import type { SourceNode } from "./nodes";
import { byId, type SourceInput } from "./input";
import { isAtLeast, type LightLevel } from "./levels";
import { isInRadius, levelFrom } from "./reach";

/**
 * The sources that can decide a point's level, status or reason: every lamp with limited places, and the best of the
 * rest. No ray is cast from a source that could not beat the best so far.
 */
export function decidingSources(
  sourceNodes: readonly SourceNode[],
  point: Point,
  reaches: (source: SourceInput) => boolean,
): SourceNode[] {
  const limited = [];
  let best: { sourceNode: SourceNode; level: LightLevel; distance: number } | undefined;
  for (const sourceNode of sourceNodes) {
    const { source } = sourceNode;
    if (!isInRadius(source, point)) continue;
    if (source.lamp?.places) {
      limited.push(sourceNode);
      continue;
    }
    const distance = distanceBetween(source, point);
    const level = levelFrom(source, distance);
    const isBetter =
      !best ||
      (level === best.level
        ? (distance - best.distance || byId(source, best.sourceNode.source)) < 0
        : isAtLeast(level, best.level));
    if (isBetter && reaches(source)) best = { sourceNode, level, distance };
  }
  return best ? [...limited, best.sourceNode] : limited;
}
