import type { RollDie } from "../dice";
import type { Options } from "../options";
import { byBrightness, byPrecedence, isLit, type Group } from "./groups";

/** Dice that keep tying are not dice; after this many, the tie is settled by id. */
const MOST_ROLLS = 20;

/** What one side or lamp rolled: its die, then any that broke a tie. */
export interface Throw {
  roller: string;
  faces: number[];
}

/** The groups of one round, and the dice that order them. */
export interface Contest {
  mode: Options["initiative"];
  groups: Group[];
  throws: Throw[];
}

/** Groups that share a die, brightest first: the first one's holder is the caller. */
export interface Contender {
  roller: string;
  caller: Group;
  faces: number[];
}

/** Names the die that a group goes by. The fallen and the late have none. */
export function rollerOf(group: Group, mode: Contest["mode"]): string | null {
  if (group.late || group.kind === "fallen") return null;
  return mode === "side" && isLit(group) ? `lit ${group.side}` : group.id;
}

/** The lit roll against each other, and so do the unlit. One with no rival does not roll. */
export function rivalries({ mode, groups, throws }: Contest): Contender[][] {
  const contenders = new Map<string, Contender>();
  for (const caller of groups.toSorted((a, b) => byPrecedence(a.light, b.light))) {
    const roller = rollerOf(caller, mode);
    if (roller === null || contenders.has(roller)) continue;
    const faces = throws.find((each) => each.roller === roller)?.faces ?? [];
    contenders.set(roller, { roller, caller, faces });
  }
  return [true, false]
    .map((lit) => [...contenders.values()].filter(({ caller }) => isLit(caller) === lit))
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
  for (let dice = 1; level.length > 0 && dice < MOST_ROLLS; dice++) {
    const tied = level.filter((each) => tiedWith(each, level, dice).length > 1);
    for (const each of level) {
      if (!tied.includes(each)) each.faces = each.faces.slice(0, dice);
      else if (each.faces.length === dice) each.faces = [...each.faces, await rollDie(6)];
    }
    level = tied;
  }
}

/** Rolls for the chosen contenders who have no die yet, then breaks ties. Dice already thrown stand. */
export async function rollMissing(
  contest: Contest,
  rollDie: RollDie,
  isChosen: (contender: Contender) => boolean = () => true,
): Promise<Throw[]> {
  const throws: Throw[] = [];
  for (const rivals of rivalries(contest)) {
    for (const each of rivals) if (each.faces.length === 0 && isChosen(each)) each.faces = [await rollDie(6)];
    const thrown = rivals.filter(({ faces }) => faces.length > 0);
    await breakTies(thrown, rollDie);
    throws.push(...thrown.map(({ roller, faces }) => ({ roller, faces })));
  }
  return throws;
}

export function byThrow(a: Contender, b: Contender): number {
  const differences = Array.from(
    { length: Math.max(1, a.faces.length, b.faces.length) },
    (_, die) => (b.faces[die] ?? 0) - (a.faces[die] ?? 0),
  );
  const [first, ...tieBreaks] = differences;
  return first || byBrightness(a.caller.light, b.caller.light) || (tieBreaks.find(Boolean) ?? 0);
}

function band(group: Group): number {
  if (group.late) return 3;
  return isLit(group) ? 0 : group.kind === "unlit" ? 1 : 2;
}

/** The groups in the order in which they act: the lit, the unlit, the fallen, the late. */
export function arrange(contest: Contest): Group[] {
  const ranking = rivalries(contest).flatMap((rivals) => rivals.sort(byThrow).map(({ roller }) => roller));
  const place = (group: Group): number => ranking.indexOf(rollerOf(group, contest.mode) ?? "");
  return contest.groups.toSorted(
    (a, b) => band(a) - band(b) || place(a) - place(b) || (a.late ? 0 : byPrecedence(a.light, b.light)),
  );
}
