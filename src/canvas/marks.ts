import type { Point } from "../rules/light/input";

const RED = 0xff3b30;

let marks: PIXI.Graphics | undefined;

/** Crosses on this client's canvas alone, in place of any shown before. */
export function showMarks(points: readonly Point[]): void {
  if (marks && !marks.destroyed) marks.destroy();
  marks = points.length > 0 ? canvas?.controls?.addChild(new PIXI.Graphics()) : undefined;
  if (!marks) return;
  const arm = (canvas?.scene?.grid.size ?? 0) / 6;
  marks.name = "lampbearer.marks";
  marks.eventMode = "none";
  marks.lineStyle(arm / 2, RED);
  for (const { x, y } of points) {
    marks.moveTo(x - arm, y - arm).lineTo(x + arm, y + arm);
    marks.moveTo(x - arm, y + arm).lineTo(x + arm, y - arm);
  }
}
