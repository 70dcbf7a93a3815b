import { LampbearerActor } from "./actor";
import { CharacterData, FloorData, HirelingData, MonsterData } from "./actor-data";
import { registerConditions } from "./conditions";
import { rollHitPointsOfNewToken } from "./hit-dice";
import { LampbearerItem } from "./item";
import { ArmorData, GearData, SpellData, WeaponData } from "./item-data";
import { LampData } from "./lamp-data";
import { renameCombatants } from "./rename";
import { forgetWalls } from "./walls";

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

export function registerModel(): void {
  CONFIG.Actor.documentClass = LampbearerActor;
  CONFIG.Item.documentClass = LampbearerItem;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  registerConditions();
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Wall`, ({ parent }: WallDocument.Implementation) => forgetWalls(parent));
  }
  Hooks.on("updateScene", (scene, changes) => "walls" in changes && forgetWalls(scene));
  Hooks.on("updateToken", renameCombatants);
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.user.id) void rollHitPointsOfNewToken(token);
  });
}
