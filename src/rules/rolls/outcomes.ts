export function attackHits(natural: number, total: number, armorClass: number): boolean {
  return natural === 20 || (natural !== 1 && total >= armorClass);
}

/** A blow that lands always hurts. */
export function damageDealt(total: number): number {
  return Math.max(1, total);
}

type Reaction = "attacks" | "hostile" | "unsure" | "indifferent" | "friendly";

export function reactionOf(total: number): Reaction {
  if (total <= 2) return "attacks";
  if (total <= 5) return "hostile";
  if (total <= 8) return "unsure";
  return total <= 11 ? "indifferent" : "friendly";
}

export const HP_CHANGES = ["damage", "half", "heal"] as const;
export type HpChange = (typeof HP_CHANGES)[number];

export function hpAfter(hp: { value: number; max: number }, change: HpChange, amount: number): number {
  // Healing never takes away hit points that were typed above the maximum.
  if (change === "heal") return Math.max(hp.value, Math.min(hp.max, hp.value + amount));
  return Math.max(0, hp.value - (change === "half" ? Math.max(1, Math.floor(amount / 2)) : amount));
}
