import { isCreature, isItemOf, isLamp } from "../../data/kinds";
import { askRoll } from "../rolls/ask";

/** The roll that an item is for: an attack, a spell or a throw. Anything else opens its sheet. */
export async function useItem(item: Item.Implementation, how: { skipDialog: boolean }): Promise<unknown> {
  const user: unknown = item.actor;
  const used: unknown = item;
  if (isCreature(user)) {
    if (isItemOf(used, "weapon") || isLamp(used)) return askRoll(user, { kind: "attack", weapon: used }, how);
    if (isItemOf(used, "spell")) return askRoll(user, { kind: "cast", spell: used }, how);
    if (isItemOf(used, "gear") && used.system.use === "firebomb") {
      return askRoll(user, { kind: "throw", item: used }, how);
    }
  }
  return item.sheet?.render(true);
}
