import { pickAtRandom, type RollDie } from "../dice";
import type { Side } from "../model/creature";

/** One side of an encounter. */
export interface SurpriseSide {
  side: Side;
  /** Someone on it is illuminated by one of its own lamps. */
  showsLight: boolean;
  /** Someone on it needs no light. */
  seesInDark: boolean;
}

export interface SurpriseInput {
  sides: SurpriseSide[];
  doorJustOpened: boolean;
  /** How the party is moving, if it is hurrying through the dark. "reckless" is full speed at the GM's 5-in-6. */
  haste: "full" | "reckless" | "running" | null;
}

interface SurpriseOdds {
  side: Side;
  /** In 6. */
  chance: number;
  reason: "usual" | "door" | "sawLight" | "heardHaste" | "fullSpeed" | "running";
}

export interface SurpriseResult extends SurpriseOdds {
  /** Null when the outcome is certain. */
  die: number | null;
  surprised: boolean;
}

const USUAL_CHANCE = 2;
const HASTY_CHANCE = { full: 4, reckless: 5, running: 6 };

/** Who could surprise a side. Bystanders count only when nobody else is there. */
function opponentsOf(side: Side, sides: readonly SurpriseSide[]): SurpriseSide[] {
  const others = sides.filter((other) => other.side !== side);
  const combative = others.filter((other) => other.side !== "neutral");
  return combative.length > 0 ? combative : others;
}

export function surpriseOdds({ side, seesInDark }: SurpriseSide, encounter: SurpriseInput): SurpriseOdds {
  const { sides, doorJustOpened, haste } = encounter;
  const opponents = opponentsOf(side, sides);
  const isSeen = (other: SurpriseSide): boolean => other.showsLight && !doorJustOpened;
  const isHeard = (other: SurpriseSide): boolean => other.side === "friendly" && haste !== null && seesInDark;
  if (opponents.length > 0 && opponents.every((other) => isSeen(other) || isHeard(other))) {
    return { side, chance: 0, reason: opponents.some(isSeen) ? "sawLight" : "heardHaste" };
  }
  if (side === "friendly" && haste) {
    return { side, chance: HASTY_CHANCE[haste], reason: haste === "running" ? "running" : "fullSpeed" };
  }
  const hiddenByDoor = doorJustOpened && opponents.some((other) => other.showsLight);
  return { side, chance: USUAL_CHANCE, reason: hiddenByDoor ? "door" : "usual" };
}

export async function rollSurprise(encounter: SurpriseInput, rollDie: RollDie): Promise<SurpriseResult[]> {
  const results: SurpriseResult[] = [];
  for (const surpriseSide of encounter.sides) {
    const odds = surpriseOdds(surpriseSide, encounter);
    const die = odds.chance > 0 && odds.chance < 6 ? await rollDie(6) : null;
    results.push({ ...odds, die, surprised: die === null ? odds.chance > 0 : die <= odds.chance });
  }
  return results;
}

/** What a surprised character lets go of: one held item, 1 time in 4. */
export async function rollDroppedItem<Item>(
  held: readonly Item[],
  rollDie: RollDie,
): Promise<Item | undefined> {
  if (held.length === 0 || (await rollDie(4)) > 1) return undefined;
  return pickAtRandom(held, rollDie);
}
