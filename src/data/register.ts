import { CharacterData, FloorData, HirelingData, MonsterData } from "./actors";
import { registerConditions } from "./conditions";
import { ArmorData, GearData, SpellData, WeaponData } from "./items";
import { LampData } from "./lamp";

export const ACTOR_MODELS = {
  character: CharacterData,
  hireling: HirelingData,
  monster: MonsterData,
  floor: FloorData,
};

export const ITEM_MODELS = {
  weapon: WeaponData,
  armor: ArmorData,
  gear: GearData,
  lamp: LampData,
  spell: SpellData,
};

export function register(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  registerConditions();
}
