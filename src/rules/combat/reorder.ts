import type { InitiativeGroup } from "./groups";
import { sortGroups, type Initiative } from "./initiative";

// Changes to a round in progress. `turn` counts those who have acted, and none of them is ever moved.

export function turnOrder(groups: readonly InitiativeGroup[]): string[] {
  return groups.flatMap(({ members }) => members);
}

/** The members of a group who have yet to act, the one whose turn it is included. */
export function waitingIn(
  group: InitiativeGroup,
  groups: readonly InitiativeGroup[],
  turn: number,
): string[] {
  const ahead = turnOrder(groups.slice(0, groups.indexOf(group))).length;
  return group.members.slice(Math.max(0, turn - ahead));
}

export function groupOf(groups: readonly InitiativeGroup[], id: string): InitiativeGroup | undefined {
  return groups.find(({ members }) => members.includes(id));
}

/** Moves one entry to just before or just after another. */
export function movedBeside(
  list: readonly string[],
  entry: string,
  beside: string,
  after: boolean,
): string[] {
  if (entry === beside) return [...list];
  const rest = list.filter((each) => each !== entry);
  return rest.toSpliced(rest.indexOf(beside) + Number(after), 0, entry);
}

/** Null unless both are waiting in one group. */
export function moveMember(
  groups: readonly InitiativeGroup[],
  turn: number,
  { id, beside, after }: { id: string; beside: string; after: boolean },
): InitiativeGroup[] | null {
  const group = groupOf(groups, id);
  const waiting = group ? waitingIn(group, groups, turn) : [];
  if (!group || !waiting.includes(id) || !waiting.includes(beside)) return null;
  return groups.with(groups.indexOf(group), {
    ...group,
    members: movedBeside(group.members, id, beside, after),
  });
}

/** To the end of their own group. Null for one who has acted. */
export function delayMember(
  groups: readonly InitiativeGroup[],
  turn: number,
  id: string,
): InitiativeGroup[] | null {
  return moveMember(groups, turn, { id, beside: groupOf(groups, id)?.members.at(-1) ?? id, after: true });
}

/** Leaves out whoever is not kept, and any group that this empties. */
export function filterMembers(
  groups: readonly InitiativeGroup[],
  isKept: (id: string) => boolean,
): InitiativeGroup[] {
  return groups
    .map((group) => ({ ...group, members: group.members.filter(isKept) }))
    .filter(({ members }) => members.length > 0);
}

/** A newcomer joins the end of the group that light gives them, or of the round if that group has acted. */
export function addLatecomer(
  groups: readonly InitiativeGroup[],
  turn: number,
  id: string,
  theirs: InitiativeGroup,
): InitiativeGroup[] {
  const open = groups.find((group) => group.id === theirs.id && waitingIn(group, groups, turn).length > 0);
  if (!open) return [...groups, { ...theirs, members: [id], late: true }];
  return groups.with(groups.indexOf(open), { ...open, members: [...open.members, id] });
}

/** After a die has changed: groups that have begun stay, and the rest follow the dice. */
export function resortWaitingGroups(initiative: Initiative, turn: number): InitiativeGroup[] {
  const { groups } = initiative;
  const begun = groups.filter((group) => waitingIn(group, groups, turn).length < group.members.length);
  return [...begun, ...sortGroups(initiative).filter((group) => !begun.includes(group))];
}

/** The first turn from this one on, or back, that somebody takes. Null when there is none. */
export function firstTurnTaken(
  takesTurn: readonly boolean[],
  turn: number,
  direction: 1 | -1,
): number | null {
  const found = direction > 0 ? takesTurn.indexOf(true, turn) : takesTurn.lastIndexOf(true, turn);
  return found < 0 ? null : found;
}
