import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import { createNoise2D } from "simplex-noise";
import type { Point } from "../geometry";

/** Smooth noise from −1 to 1, with bumps about a wavelength apart. */
export type Noise = (at: Point, wavelength: number) => number;

/** Repeatable dice. Each purpose has a stream of its own, so that adding a river moves no cave. */
export class SeededRandom {
  readonly #fraction: () => number;

  constructor(seed: string, purpose: string) {
    const generator = mersenne(hash(`${purpose}:${seed}`));
    this.#fraction = () => uniformFloat32(generator);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.#fraction();
  }

  die(faces: number): number {
    return 1 + Math.floor(this.between(0, faces));
  }

  odds(probability: number): boolean {
    return this.#fraction() < probability;
  }

  near({ x, y }: Point, spread: number): Point {
    return { x: x + this.between(-spread, spread), y: y + this.between(-spread, spread) };
  }

  shuffle<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, order: this.#fraction() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }

  noise(): Noise {
    const simplex = createNoise2D(this.#fraction);
    return ({ x, y }, wavelength) => simplex(x / wavelength, y / wavelength);
  }
}

/** FNV-1a. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (const character of text) sum = Math.imul(sum ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return sum;
}
