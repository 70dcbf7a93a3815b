import type { Modifier } from "../light/modifiers";

/** A modifier that the user can tick or untick. */
export interface RollModifier extends Modifier {
  /** Left unticked until the user says that it applies. */
  optional?: boolean;
  /** Causes that do not stack with it, and give way while it is ticked. */
  replaces?: readonly string[];
}

export interface ResolvedModifier extends RollModifier {
  ticked: boolean;
  replaced: boolean;
}

/** What the user changed, by cause. */
export type Checkboxes = Readonly<Record<string, boolean>>;

export function resolveModifiers(
  available: readonly RollModifier[],
  checked: Checkboxes,
): ResolvedModifier[] {
  const isTicked = (modifier: RollModifier): boolean => checked[modifier.cause] ?? !modifier.optional;
  const replaced = new Set(available.filter(isTicked).flatMap((modifier) => modifier.replaces ?? []));
  return available
    .filter(({ value }) => value !== 0)
    .map((modifier) => ({ ...modifier, ticked: isTicked(modifier), replaced: replaced.has(modifier.cause) }));
}

/** The modifiers that go into the roll. */
export function activeModifiers(available: readonly RollModifier[], checked: Checkboxes): Modifier[] {
  return resolveModifiers(available, checked)
    .filter(({ ticked, replaced }) => ticked && !replaced)
    .map(({ cause, value }) => ({ cause, value }));
}
