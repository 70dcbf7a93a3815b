/** Rolls one die. The rules are handed this, so that tests choose the faces. */
export type RollDie = (faces: number) => Promise<number>;
