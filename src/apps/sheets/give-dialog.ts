import { canGiveTo, giveItem } from "../../actions/items/give";
import { isCreature, isPerson, type Creature, type PhysicalItem } from "../../data/kinds";
import { isHidden, sideOf } from "../../documents/tokens";
import { render } from "../../host/chat";
import { refuse } from "../../host/refusal";
import { tokenOf } from "../../host/world";

/** Allies within reach or, away from any map, the players' people. */
function companionsOf(giver: Actor.Implementation | null): { name: string; creature: Creature }[] {
  const token = tokenOf(giver);
  const candidates: { name: string; actor: unknown }[] = token?.parent
    ? token.parent.tokens.filter((other) => !isHidden(other) && sideOf(other) === sideOf(token))
    : game.actors
        .filter((actor) => isPerson(actor) && (actor.hasPlayerOwner || actor.isOwner))
        .map((actor) => ({ name: actor.name, actor }));
  return candidates
    .flatMap(({ name, actor }) => (isCreature(actor) && actor !== giver ? [{ name, creature: actor }] : []))
    .filter(({ creature }) => game.user.isGM || canGiveTo(giver, creature))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Giving without dragging, and giving part of a stack. */
export async function promptGive(item: PhysicalItem): Promise<void> {
  const companions = companionsOf(item.actor);
  if (companions.length === 0) refuse("LAMPBEARER.Sheet.Give.nobody");
  const { quantity } = item.system;
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["lampbearer"],
    window: { title: "LAMPBEARER.Sheet.Give.title" },
    content: await render("sheets/give", { name: item.name, quantity, companions }),
    ok: { label: "LAMPBEARER.Sheet.Give.title", icon: "fa-solid fa-hand-holding", class: "lb-primary" },
  });
  if (!(answer instanceof Object && "to" in answer)) return;
  const receiver = companions[Number(answer.to)]?.creature;
  if (receiver) await giveItem(item, receiver, "quantity" in answer ? Number(answer.quantity) : quantity);
}
