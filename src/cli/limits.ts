/** What `survey` takes. Each is stated in docs/light.md. */
export const MAX_MEGABYTES = 50;
export const MAX_DOCUMENTS = { walls: 200_000, lights: 20_000, tokens: 20_000, regions: 2000 };
/** Pixels from the origin. Much further, and rounding would let light through walls. */
export const MAX_COORDINATE = 1e10;
/** Of the engine's work: a few seconds. */
export const MAX_STEPS = 500_000_000;
