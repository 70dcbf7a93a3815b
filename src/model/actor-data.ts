import { abilityModifier, type Ability } from "../rules/model/creature";
import { keepUnreadable } from "./checked-text";
import { floorSchema, hirelingSchema, monsterSchema, personSchema } from "./schemas/actors";

const { TypeDataModel } = foundry.abstract;

type PersonSchema = ReturnType<typeof personSchema>;

export class CharacterData extends TypeDataModel<PersonSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Actor"];

  static override defineSchema(): PersonSchema {
    return personSchema();
  }
}

type HirelingSchema = ReturnType<typeof hirelingSchema>;

export class HirelingData extends TypeDataModel<HirelingSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Actor"];

  static override defineSchema(): HirelingSchema {
    return hirelingSchema();
  }
}

type MonsterSchema = ReturnType<typeof monsterSchema>;

export class MonsterData extends TypeDataModel<MonsterSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Actor"];

  static override defineSchema(): MonsterSchema {
    return monsterSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(keepUnreadable(source, "hitDice", "notes"));
  }
}

type FloorSchema = ReturnType<typeof floorSchema>;

export class FloorData extends TypeDataModel<FloorSchema, Actor.Implementation> {
  static override defineSchema(): FloorSchema {
    return floorSchema();
  }
}

/** Monsters have no abilities, and so no modifier. */
export function abilityModifierOf(
  system: CharacterData | HirelingData | MonsterData,
  ability: Ability,
): number {
  return "abilities" in system ? abilityModifier(system.abilities[ability]) : 0;
}
