import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Every client's dice. */
export class Dice {
  /** Faces that the next dice will show, whoever rolls them. */
  readonly faces: number[] = [];
  /** The face that every other die shows, or its highest if it has fewer. */
  loaded: number | null = null;
  readonly #random;

  constructor(seed: number) {
    this.#random = xoroshiro128plus(seed);
    // Close seeds start with close numbers.
    this.#random.jump();
  }

  roll(sides: number) {
    const face = this.faces.shift() ?? Math.min(sides, this.loaded ?? uniformInt(this.#random, 1, sides));
    if (face > sides) throw new Error(`The test queued a ${face}, but the next die was a d${sides}.`);
    return face;
  }
}
