import { speedUnder, weigh, type Load, type Stack } from "../rules/load";
import { isPerson, thingsOf, type Creature, type Person, type Thing } from "./kinds";

export function stackOf({ name, system: { quantity, slots, perBundle } }: Thing): Stack {
  return { name, quantity, slots, perBundle };
}

export function loadOf(person: Person): Load {
  return weigh(thingsOf(person).map(stackOf), person.system.abilities.strength);
}

/** Feet a turn, after overloading. Monsters have no slots to overfill. */
export function speedOf(creature: Creature): number {
  const { movement } = creature.system;
  return isPerson(creature) ? speedUnder(loadOf(creature), movement) : movement;
}
