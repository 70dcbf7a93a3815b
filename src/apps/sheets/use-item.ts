import { isCreature, isItemType, isLamp } from "../../data/kinds";
import { promptRoll } from "../rolls/ask";

/** The roll that an item is for: an attack, a spell or a throw. Anything else opens its sheet. */
export async function useItem(item: Item.Implementation, how: { skipDialog: boolean }): Promise<unknown> {
  const user: unknown = item.actor;
  const used: unknown = item;
  if (isCreature(user)) {
    if (isItemType(used, "weapon") || isLamp(used))
      return promptRoll(user, { kind: "attack", weapon: used }, how);
    if (isItemType(used, "spell")) return promptRoll(user, { kind: "cast", spell: used }, how);
    if (isItemType(used, "gear") && used.system.use === "firebomb") {
      return promptRoll(user, { kind: "throw", item: used }, how);
    }
  }
  return item.sheet?.render(true);
}
