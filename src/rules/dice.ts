/** Rolls one die. The rules are handed this, so that tests choose the faces. */
export type RollDie = (faces: number) => Promise<number>;

/** Rolls no die when there is no choice. */
export async function pickAtRandom<Each>(from: readonly Each[], rollDie: RollDie): Promise<Each | undefined> {
  return from.length > 1 ? from[(await rollDie(from.length)) - 1] : from[0];
}
