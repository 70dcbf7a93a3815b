import type { Point, SourceInput, WallInput } from "./input";

function distanceToWall({ x, y }: Point, { x0, y0, x1, y1 }: WallInput): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x0 + along * dx - x, y0 + along * dy - y);
}

/** How far from its source light gets through a proximity or distance wall: 0 when it is stopped. */
export function reachThrough(wall: WallInput, source: SourceInput): number {
  const { threshold } = wall;
  if (threshold <= 0) return 0;
  const gap = distanceToWall(source, wall);
  const openness =
    wall.kind === "proximity"
      ? 1 - Math.max(gap - source.externalRadius, 0) / threshold
      : (gap + source.externalRadius) / threshold - 1;
  if (openness <= 0) return 0;
  if (!wall.attenuates || openness >= 1) return Infinity;
  return gap + (threshold * openness) / (2 * (1 - openness));
}
