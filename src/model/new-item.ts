import { t } from "../host/i18n";
import { requireOwner } from "../host/refusal";
import { isPerson, type Creature } from "./document-types";

const DEFAULT_IMAGES = {
  weapon: "systems/lampbearer/icons/broadsword.svg",
  armor: "systems/lampbearer/icons/breastplate.svg",
  gear: "systems/lampbearer/icons/swap-bag.svg",
  lamp: "systems/lampbearer/icons/torch.svg",
  spell: "systems/lampbearer/icons/magic-swirl.svg",
};

/** Claws and teeth are always ready, and take neither hands nor room. */
export const MONSTER_ATTACK = {
  img: "systems/lampbearer/icons/claw-slashes.svg",
  system: { carried: "held", hands: 0, slots: 0 },
} as const;

function hasDefaultImage(type: string | undefined): type is keyof typeof DEFAULT_IMAGES {
  return type !== undefined && type in DEFAULT_IMAGES;
}

export async function addBlankItem(
  creature: Creature,
  type: string | undefined,
): Promise<Item.Implementation | undefined> {
  if (!hasDefaultImage(type)) return undefined;
  requireOwner(creature, game.user);
  const blank = { name: t(`LAMPBEARER.Sheets.New.${type}`), type, img: DEFAULT_IMAGES[type] };
  const data = type === "weapon" && !isPerson(creature) ? { ...blank, ...MONSTER_ATTACK } : blank;
  return Item.implementation.create(data, { parent: creature });
}
