import type { RollDie } from "../dice";
import type { Options } from "../options";
import { byBrightness, byPrecedence, isLitGroup, type InitiativeGroup } from "./groups";

/** Dice that keep tying are not dice; after this many, the tie is settled by id. */
const MAX_ROLLS = 20;

/** What one side or lamp rolled: its die, then any that broke a tie. */
export interface InitiativeDie {
  /** Whose die it is: see `dieKeyOf`. */
  roller: string;
  faces: number[];
}

/** The groups of one round, and the dice that order them. */
export interface Initiative {
  mode: Options["initiative"];
  groups: InitiativeGroup[];
  throws: InitiativeDie[];
}

/** Groups that share a die, brightest first: the first one's holder is the caller. */
export interface Contender {
  roller: string;
  caller: InitiativeGroup;
  faces: number[];
}

export function isInitiativeFace(face: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= 6;
}

/** Names the die that a group goes by. The fallen and the late have none. */
export function dieKeyOf(group: InitiativeGroup, mode: Initiative["mode"]): string | null {
  if (group.late || group.kind === "fallen") return null;
  return mode === "side" && isLitGroup(group) ? `lit ${group.side}` : group.id;
}

/** The lit roll against each other, and so do the unlit. One with no rival does not roll. */
export function contestsOf({ mode, groups, throws }: Initiative): Contender[][] {
  const contenders = new Map<string, Contender>();
  for (const caller of groups.toSorted((a, b) => byPrecedence(a.light, b.light))) {
    const roller = dieKeyOf(caller, mode);
    if (roller === null || contenders.has(roller)) continue;
    const faces = throws.find((each) => each.roller === roller)?.faces ?? [];
    contenders.set(roller, { roller, caller, faces });
  }
  return [true, false]
    .map((lit) => [...contenders.values()].filter(({ caller }) => isLitGroup(caller) === lit))
    .filter((rivals) => rivals.length > 1);
}

/** Those who are level with a contender once this many dice are read. */
export function tiedWith(one: Contender, rivals: readonly Contender[], dice: number): Contender[] {
  return rivals.filter(
    (other) =>
      byBrightness(one.caller.light, other.caller.light) === 0 &&
      other.faces.slice(0, dice).join() === one.faces.slice(0, dice).join(),
  );
}

async function breakTies(rivals: Contender[], rollDie: RollDie): Promise<void> {
  let level = rivals;
  for (let dice = 1; level.length > 0 && dice < MAX_ROLLS; dice++) {
    const tied = level.filter((each) => tiedWith(each, level, dice).length > 1);
    for (const each of level) {
      if (!tied.includes(each)) each.faces = each.faces.slice(0, dice);
      else if (each.faces.length === dice) each.faces = [...each.faces, await rollDie(6)];
    }
    level = tied;
  }
}

/** Rolls for the chosen contenders who have no die yet, then breaks ties. Dice already thrown stand. */
export async function rollMissingDice(
  initiative: Initiative,
  rollDie: RollDie,
  isChosen: (contender: Contender) => boolean = () => true,
): Promise<InitiativeDie[]> {
  const throws: InitiativeDie[] = [];
  for (const rivals of contestsOf(initiative)) {
    for (const each of rivals) if (each.faces.length === 0 && isChosen(each)) each.faces = [await rollDie(6)];
    const thrown = rivals.filter(({ faces }) => faces.length > 0);
    await breakTies(thrown, rollDie);
    throws.push(...thrown.map(({ roller, faces }) => ({ roller, faces })));
  }
  return throws;
}

export function byDie(a: Contender, b: Contender): number {
  const differences = Array.from(
    { length: Math.max(1, a.faces.length, b.faces.length) },
    (_, die) => (b.faces[die] ?? 0) - (a.faces[die] ?? 0),
  );
  const [first, ...tieBreaks] = differences;
  return first || byBrightness(a.caller.light, b.caller.light) || (tieBreaks.find(Boolean) ?? 0);
}

function band(group: InitiativeGroup): number {
  if (group.late) return 3;
  return isLitGroup(group) ? 0 : group.kind === "unlit" ? 1 : 2;
}

/** The groups in the order in which they act: the lit, the unlit, the fallen, the late. */
export function sortGroups(initiative: Initiative): InitiativeGroup[] {
  const ranking = contestsOf(initiative).flatMap((rivals) => rivals.sort(byDie).map(({ roller }) => roller));
  const place = (group: InitiativeGroup): number => ranking.indexOf(dieKeyOf(group, initiative.mode) ?? "");
  return initiative.groups.toSorted(
    (a, b) => band(a) - band(b) || place(a) - place(b) || (a.late ? 0 : byPrecedence(a.light, b.light)),
  );
}
