import type { Point } from "../geometry";
import { byId, type SourceInput } from "./input";
import { distanceIfReached, isInRadius } from "./reach";
import type { WallGrid } from "./wall-grid";
import { STEPS } from "./work";

/** Walls give a darkness any shape, so a ray is tried at this many steps across its circle. */
const SAMPLES = 32;

/** Magical darkness. The higher priority wins, and darkness wins a tie. */
export class DarknessSources {
  readonly #walls: WallGrid;
  readonly #pools: { source: SourceInput; stronger: SourceInput[] }[];

  constructor(walls: WallGrid, sources: readonly SourceInput[]) {
    this.#walls = walls;
    const lights = sources.filter((source) => !source.isDarkness);
    this.#pools = sources
      .filter((source) => source.isDarkness)
      .sort((a, b) => b.priority - a.priority || byId(a, b))
      .map((source) => {
        walls.work?.add(STEPS.ray * lights.length);
        return { source, stronger: lights.filter((light) => light.priority > source.priority) };
      })
      .filter(({ source, stronger }) => !stronger.some((light) => this.#reaches(light, source)));
  }

  /** The strongest darkness over a point, among those of at least this priority. */
  at(point: Point, priority = 0): SourceInput | null {
    for (const { source, stronger } of this.#pools) {
      if (source.priority < priority || !this.#reaches(source, point)) continue;
      if (!stronger.some((light) => this.#reaches(light, point))) return source;
    }
    return null;
  }

  /** Whether darkness lies on a light, or anywhere between it and the point. */
  swallows(light: SourceInput, point: Point): boolean {
    const dx = point.x - light.x;
    const dy = point.y - light.y;
    const squared = dx * dx + dy * dy;
    this.#walls.work?.add(STEPS.pair * this.#pools.length);
    return this.#pools.some(({ source }) => {
      if (source.priority < light.priority) return false;
      const nearest = squared && ((source.x - light.x) * dx + (source.y - light.y) * dy) / squared;
      const miss = (light.x + nearest * dx - source.x) ** 2 + (light.y + nearest * dy - source.y) ** 2;
      if (miss > source.reach ** 2) return false;
      const half = squared && Math.sqrt((source.reach ** 2 - miss) / squared);
      const from = Math.max(0, nearest - half);
      const to = Math.min(1, nearest + half);
      for (let step = 0; from <= to && step <= SAMPLES; step++) {
        const along = from + ((to - from) * step) / SAMPLES;
        if (this.at({ x: light.x + along * dx, y: light.y + along * dy }, light.priority)) return true;
      }
      return false;
    });
  }

  /** Whether there is any darkness at all. */
  get exists(): boolean {
    return this.#pools.length > 0;
  }

  #reaches(source: SourceInput, point: Point): boolean {
    this.#walls.work?.add(STEPS.pair);
    return isInRadius(source, point) && distanceIfReached(this.#walls, source, point) >= 0;
  }
}
