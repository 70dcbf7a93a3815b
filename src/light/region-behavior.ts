import { choiceField, booleanField } from "../model/schemas/fields";
import { LIGHT_LEVELS } from "../rules/light/levels";
import { LIGHT_LEVEL_BEHAVIOR } from "./flags";

const lightLevelSchema = () => ({
  level: choiceField(LIGHT_LEVELS, "normal", "LAMPBEARER.Light.Level"),
  sunlight: booleanField(),
});

type LightLevelSchema = ReturnType<typeof lightLevelSchema>;

/** Sets the ambient level inside a region. It handles no events: the engine reads it like a wall. */
class LightLevelBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<LightLevelSchema> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Light.RegionBehavior"];

  static override defineSchema(): LightLevelSchema {
    return lightLevelSchema();
  }
}

export function registerLightLevelBehavior(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, { [LIGHT_LEVEL_BEHAVIOR]: LightLevelBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [LIGHT_LEVEL_BEHAVIOR]: "fa-solid fa-sun" });
}
