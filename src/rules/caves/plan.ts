/** What a GM chooses. The same plan always gives the same caves. */
export interface CavePlan {
  seed: string;
  /** The map's width in grid squares. */
  size: number;
  river: boolean;
}

export const CAVE_SIZE = { min: 48, normal: 64, max: 208 } as const;

export function isCaveSize(size: number): boolean {
  return Number.isInteger(size) && size >= CAVE_SIZE.min && size <= CAVE_SIZE.max;
}
