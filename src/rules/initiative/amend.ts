import { arrange, type Contest } from "./contest";
import type { Group } from "./groups";

// Changes to a round in progress. `turn` counts those who have acted, and none of them is ever moved.

export function turnOrder(groups: readonly Group[]): string[] {
  return groups.flatMap(({ members }) => members);
}

/** The members of a group who have yet to act, the one whose turn it is included. */
export function waitingIn(group: Group, groups: readonly Group[], turn: number): string[] {
  const ahead = turnOrder(groups.slice(0, groups.indexOf(group))).length;
  return group.members.slice(Math.max(0, turn - ahead));
}

export function groupOf(groups: readonly Group[], id: string): Group | undefined {
  return groups.find(({ members }) => members.includes(id));
}

/** Moves one entry to just before or just after another. */
export function placed(list: readonly string[], entry: string, beside: string, after: boolean): string[] {
  if (entry === beside) return [...list];
  const rest = list.filter((each) => each !== entry);
  return rest.toSpliced(rest.indexOf(beside) + Number(after), 0, entry);
}

/** Null unless both are waiting in one group. */
export function move(
  groups: readonly Group[],
  turn: number,
  { id, beside, after }: { id: string; beside: string; after: boolean },
): Group[] | null {
  const group = groupOf(groups, id);
  const waiting = group ? waitingIn(group, groups, turn) : [];
  if (!group || !waiting.includes(id) || !waiting.includes(beside)) return null;
  return groups.with(groups.indexOf(group), { ...group, members: placed(group.members, id, beside, after) });
}

/** To the end of their own group. Null for one who has acted. */
export function delay(groups: readonly Group[], turn: number, id: string): Group[] | null {
  return move(groups, turn, { id, beside: groupOf(groups, id)?.members.at(-1) ?? id, after: true });
}

/** Leaves out whoever is not kept, and any group that this empties. */
export function keepOnly(groups: readonly Group[], isKept: (id: string) => boolean): Group[] {
  return groups
    .map((group) => ({ ...group, members: group.members.filter(isKept) }))
    .filter(({ members }) => members.length > 0);
}

/** A newcomer joins the end of the group that light gives them, or of the round if that group has acted. */
export function admit(groups: readonly Group[], turn: number, id: string, theirs: Group): Group[] {
  const open = groups.find((group) => group.id === theirs.id && waitingIn(group, groups, turn).length > 0);
  if (!open) return [...groups, { ...theirs, members: [id], late: true }];
  return groups.with(groups.indexOf(open), { ...open, members: [...open.members, id] });
}

/** After a die has changed: groups that have begun stay, and the rest follow the dice. */
export function rearrange(contest: Contest, turn: number): Group[] {
  const { groups } = contest;
  const begun = groups.filter((group) => waitingIn(group, groups, turn).length < group.members.length);
  return [...begun, ...arrange(contest).filter((group) => !begun.includes(group))];
}

/** The first turn from this one on, or back, that somebody takes. Null when there is none. */
export function landing(takesTurn: readonly boolean[], turn: number, direction: 1 | -1): number | null {
  const found = direction > 0 ? takesTurn.indexOf(true, turn) : takesTurn.lastIndexOf(true, turn);
  return found < 0 ? null : found;
}
