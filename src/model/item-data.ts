import { keepUnreadable } from "./checked-text";
import { armorSchema, gearSchema, spellSchema, weaponSchema } from "./schemas/items";

const { TypeDataModel } = foundry.abstract;

type WeaponSchema = ReturnType<typeof weaponSchema>;

export class WeaponData extends TypeDataModel<WeaponSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Item"];

  static override defineSchema(): WeaponSchema {
    return weaponSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(keepUnreadable(source, "damage", "description"));
  }
}

type ArmorSchema = ReturnType<typeof armorSchema>;

export class ArmorData extends TypeDataModel<ArmorSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Item"];

  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }
}

type GearSchema = ReturnType<typeof gearSchema>;

export class GearData extends TypeDataModel<GearSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Item"];

  static override defineSchema(): GearSchema {
    return gearSchema();
  }
}

type SpellSchema = ReturnType<typeof spellSchema>;

export class SpellData extends TypeDataModel<SpellSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Item"];

  static override defineSchema(): SpellSchema {
    return spellSchema();
  }
}
