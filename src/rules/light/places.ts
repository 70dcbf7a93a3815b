import type { SourceInput } from "./input";
import type { LightStatus } from "./levels";
import { removeUnordered } from "./spatial-hash";
import { STEPS, type WorkMeter } from "./work";

/** A lamp's illuminated places, or its dim ones. */
export interface PlacePool {
  source: SourceInput;
  status: LightStatus;
  size: number;
  occupants: Occupant[];
}

/** A pool of places that someone can reach, and the status that it would give them. */
export interface Place {
  pool: PlacePool;
  status: LightStatus;
}

export interface Occupant {
  id: string;
  /** The status they have with no place. */
  least: LightStatus;
  place: Place | null;
  /** The places they can be moved to. */
  options: Place[];
  /** The lamp they hold or follow, and are never moved from for another's sake. */
  anchor: SourceInput | null;
}

export function statusOfOccupant(occupant: Occupant): LightStatus {
  return occupant.place?.status ?? occupant.least;
}

function occupy(occupant: Occupant, place: Place): void {
  if (occupant.place) removeUnordered(occupant.place.pool.occupants, occupant);
  occupant.place = place;
  place.pool.occupants.push(occupant);
}

/** Puts an occupant in the first of these pools that has room. */
export function takeFreePlace(occupant: Occupant, choices: readonly Place[]): boolean {
  const place = choices.find(({ pool }) => pool.occupants.length < pool.size);
  if (place) occupy(occupant, place);
  return place !== undefined;
}

/**
 * Places an occupant by moving others along to equally good places: an augmenting path, as in matching.
 * `full` holds the pools where no room could be made, and stays true until someone moves.
 */
export function makeRoom(
  occupant: Occupant,
  choices: readonly Place[],
  full: Set<PlacePool>,
  work?: WorkMeter,
  asker = occupant,
): boolean {
  work?.add(STEPS.pair * occupant.options.length);
  for (const place of choices) {
    const { pool } = place;
    if (full.has(pool)) continue;
    full.add(pool);
    const hasRoom =
      pool.occupants.length < pool.size ||
      // The place that the asker is about to leave is as good as free.
      pool === asker.place?.pool ||
      pool.occupants.some((other) => makeRoom(other, equallyGood(other), full, work, asker));
    if (!hasRoom) continue;
    occupy(occupant, place);
    return true;
  }
  return false;
}

function equallyGood({ place, options, anchor }: Occupant): Place[] {
  const anchored = anchor === place?.pool.source;
  return options.filter(
    ({ pool, status }) => status === place?.status && (!anchored || pool.source === anchor),
  );
}
