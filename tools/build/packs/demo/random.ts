import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** A number from `low` up to `high`. */
export type Random = (low?: number, high?: number) => number;

/** Seeded, so that every build draws the same map. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (low = 0, high = 1) => low + uniformFloat64(generator) * (high - low);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
