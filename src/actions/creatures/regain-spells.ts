import { itemsOfType, type Creature } from "../../data/kinds";
import { requireOwner } from "../../host/refusal";
import { lampsCastFrom } from "../lamps/conjure";

/** Clears the spent ticks, but for one for each continual light that has not been dispelled. */
export async function regainSpells(creature: Creature): Promise<void> {
  requireOwner(creature, game.user);
  const updates = itemsOfType(creature, "spell").map((spell) => {
    const kept = lampsCastFrom(spell).filter(({ system }) => system.kind === "continual").length;
    return { _id: spell.id, system: { spent: Math.min(kept, spell.system.spent) } };
  });
  await creature.updateEmbeddedDocuments("Item", updates);
}
