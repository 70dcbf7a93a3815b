export type CombatFlags = { round?: number };
export type CombatantFlags = { surprised?: boolean };
