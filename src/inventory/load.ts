import {
  isPerson,
  physicalItemsOf,
  type Creature,
  type Person,
  type PhysicalItem,
} from "../model/document-types";
import { loadOfStacks, speedUnderLoad, type Load, type Stack } from "../rules/inventory/load";

export function stackOf({ name, system: { quantity, slots, perBundle } }: PhysicalItem): Stack {
  return { name, quantity, slots, perBundle };
}

export function loadOf(person: Person): Load {
  return loadOfStacks(physicalItemsOf(person).map(stackOf), person.system.abilities.strength);
}

/** Feet a turn, after overloading. Monsters have no slots to overfill. */
export function speedOf(creature: Creature): number {
  const { movement } = creature.system;
  return isPerson(creature) ? speedUnderLoad(loadOf(creature), movement) : movement;
}
