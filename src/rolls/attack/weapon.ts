import { t } from "../../host/i18n";
import { Refusal } from "../../host/refusal";
import { itemsToPutAway } from "../../inventory/carry";
import {
  isActorType,
  isLamp,
  isPerson,
  itemsOfType,
  type Creature,
  type LampItem,
} from "../../model/document-types";
import type { RangeBand } from "../../rules/rolls/missiles";

export type AttackItem = Item.OfType<"weapon"> | LampItem;

/** What an attack needs to know, whether of a weapon or of a torch used as one. */
export interface WeaponStats {
  name: string;
  damage: string;
  bonus: number;
  melee: boolean;
  range: Record<RangeBand, number>;
  ammunition: string;
  length: number;
}

const TORCH_LENGTH = 3;

export function weaponStatsOf(item: AttackItem): WeaponStats {
  const { name } = item;
  const damage = item.system.damage.trim();
  if (isLamp(item)) {
    const range = { short: 0, medium: 0, long: 0 };
    return { name, damage, bonus: 0, melee: true, range, ammunition: "", length: TORCH_LENGTH };
  }
  const { bonus, melee, range, ammunition, length } = item.system;
  return { name, damage, bonus, melee, range, ammunition: ammunition.trim(), length };
}

/** The stack that the next shot comes from, or why there is none. A monster that lists none never runs out. */
export function ammunitionOf(
  creature: Creature,
  { ammunition }: WeaponStats,
): { stack: Item.OfType<"gear"> | null; lack: string | null } {
  const stacks = itemsOfType(creature, "gear").filter(
    ({ name }) => name.trim().toLowerCase() === ammunition.toLowerCase(),
  );
  const stack = stacks.find(({ system }) => system.quantity > 0) ?? null;
  const needsNone = !ammunition || (stacks.length === 0 && isActorType(creature, "monster"));
  return {
    stack,
    lack: stack || needsNone ? null : t("LAMPBEARER.Rolls.Attack.noAmmunition", { ammunition }),
  };
}

/** A weapon that is not in hand is drawn by the attack, if there are hands for it. */
export function drawingOf(
  creature: Creature,
  weapon: AttackItem,
): { notices: string[]; objection: string | null } {
  if (!isPerson(creature) || weapon.system.carried === "held" || weapon.system.hands === 0)
    return { notices: [], objection: null };
  try {
    const away = itemsToPutAway(creature, weapon).map(({ name }) => name);
    const words = { weapon: weapon.name, items: new Intl.ListFormat(game.i18n.lang).format(away) };
    return {
      notices: [
        t(away.length > 0 ? "LAMPBEARER.Rolls.Attack.swaps" : "LAMPBEARER.Rolls.Attack.draws", words),
      ],
      objection: null,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { notices: [], objection: error.message };
  }
}
