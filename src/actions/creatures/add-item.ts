import { isPerson, type Creature } from "../../data/kinds";
import { t } from "../../host/i18n";
import { requireOwner } from "../../host/refusal";

const PICTURES = {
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

function isItemType(type: string | undefined): type is keyof typeof PICTURES {
  return type !== undefined && type in PICTURES;
}

export async function addBlankItem(
  creature: Creature,
  type: string | undefined,
): Promise<Item.Implementation | undefined> {
  if (!isItemType(type)) return undefined;
  requireOwner(creature, game.user);
  const blank = { name: t(`LAMPBEARER.Sheet.New.${type}`), type, img: PICTURES[type] };
  const data = type === "weapon" && !isPerson(creature) ? { ...blank, ...MONSTER_ATTACK } : blank;
  return Item.implementation.create(data, { parent: creature });
}
