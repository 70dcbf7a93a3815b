export const THROW_RANGE = 50;

export const THROWN_FIRES = {
  firebomb: { mostTargets: 3, damage: "1d6" },
  lantern: { mostTargets: 1, damage: "1d3" },
} as const;
export type ThrownFire = keyof typeof THROWN_FIRES;

/** What burning does at the end of the next round, when the burning oil goes out too. */
export const SECOND_BURN = "1d6";
export const FIRE_ROUNDS = 2;

/** Hit or miss, and whatever the modifiers. */
export function shattersLantern(natural: number): boolean {
  return natural >= 15;
}

/** Targets save in order, and the first success spares that one and the rest, who never roll. */
export async function whoBurns<Target>(
  targets: readonly Target[],
  saves: (target: Target) => Promise<boolean>,
): Promise<Target[]> {
  const burning: Target[] = [];
  for (const target of targets) {
    if (await saves(target)) break;
    burning.push(target);
  }
  return burning;
}

/** Whether they all stand in one group, each next to another. */
export function areNeighbours<Target>(
  targets: readonly Target[],
  isNextTo: (a: Target, b: Target) => boolean,
): boolean {
  const group = new Set(targets.slice(0, 1));
  for (const member of group) for (const other of targets) if (isNextTo(member, other)) group.add(other);
  return targets.every((target) => group.has(target));
}
