import { refuse, requireOwner } from "../host/refusal";
import { setCarried } from "../inventory/carry";
import { giveItem } from "../inventory/give";
import { addItem } from "../inventory/stacks";
import { isItemType, isPhysicalItem, itemsOfType } from "../model/document-types";
import { CARRY_MODES } from "../rules/model/item";

function hasSpell(actor: Actor.Implementation, spell: unknown): boolean {
  if (!isItemType(spell, "spell")) return false;
  return itemsOfType(actor, "spell").some(
    ({ name, system }) => name === spell.name && system.level === spell.system.level,
  );
}

/** What somebody carries is handed over, and anything else is copied. */
export async function receiveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const dropped: unknown = item;
  if (item.actor && !item.pack && isPhysicalItem(dropped)) return void (await giveItem(dropped, actor));
  requireOwner(actor, game.user);
  if (hasSpell(actor, item))
    refuse("LAMPBEARER.Sheets.Refusal.hasSpell", { name: actor.name, item: item.name });
  await addItem(actor, item.toObject());
}

/** A row dropped under another heading is also held, worn or packed. */
export async function carryAsHeaded(item: unknown, { target }: DragEvent): Promise<void> {
  const under = (target as Element | null)?.closest<HTMLElement>("[data-carried]");
  const mode = CARRY_MODES.find((each) => each === under?.dataset.carried);
  if (mode && isPhysicalItem(item) && mode !== item.system.carried) await setCarried(item, mode);
}
