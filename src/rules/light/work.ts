/** What each piece of work costs, in steps. A step is about the time that it takes to pass over one wall. */
export const STEPS = { pair: 3, ray: 8, filing: 40, hit: 1000 };

export class WorkLimitError extends Error {}

/** Counts the engine's steps, so that a scene which would take minutes is refused alike on any machine. */
export class WorkMeter {
  steps = 0;
  readonly #limit: number;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  add(steps: number): void {
    if ((this.steps += steps) > this.#limit) throw new WorkLimitError();
  }
}
