const FEET = /^(ft|feet|foot|')\.?$/i;
const METRES = /^(m|meters?|metres?)\.?$/i;

/** Null for a unit that we don't know. Metric scenes use the table convention of 5 ft to 1.5 m. */
export function feetInUnit(units: string): number | null {
  if (FEET.test(units.trim())) return 1;
  return METRES.test(units.trim()) ? 5 / 1.5 : null;
}

/** A space is 5 ft when the scene's unit is unknown. */
export function pixelsPerFoot(grid: { size: number; distance: number; units: string }): number {
  const feet = feetInUnit(grid.units);
  return grid.size / (feet === null ? 5 : grid.distance * feet);
}

export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 6 * TURN;
