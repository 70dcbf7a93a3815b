import { refuse } from "../host/refusal";
import { defineTemplate } from "../host/templates";
import { isShownToUser } from "../light/secrecy";
import { isCreature, isPerson, type Creature, type PhysicalItem } from "../model/document-types";
import { sideOf } from "../model/tokens";
import { tokenOf } from "../party/location";
import { canGiveTo, giveItem } from "./give";

const renderGive = defineTemplate<{ name: string; quantity: number; companions: { name: string }[] }>(
  "inventory/give",
);

/** Allies within reach or, away from any map, the players' people. */
function companionsOf(giver: Actor.Implementation | null): { name: string; creature: Creature }[] {
  const token = tokenOf(giver);
  const candidates: { name: string; actor: unknown }[] = token?.parent
    ? token.parent.tokens.filter((other) => isShownToUser(other) && sideOf(other) === sideOf(token))
    : game.actors
        .filter((actor) => isPerson(actor) && (actor.hasPlayerOwner || actor.isOwner))
        .map((actor) => ({ name: actor.name, actor }));
  return candidates
    .flatMap(({ name, actor }) => (isCreature(actor) && actor !== giver ? [{ name, creature: actor }] : []))
    .filter(({ creature }) => game.user.isGM || canGiveTo(token, creature))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Giving without dragging, and giving part of a stack. */
export async function promptGive(item: PhysicalItem): Promise<void> {
  const companions = companionsOf(item.actor);
  if (companions.length === 0) refuse("LAMPBEARER.Inventory.Give.nobody");
  const { quantity } = item.system;
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["lampbearer"],
    window: { title: "LAMPBEARER.Inventory.Give.title" },
    content: await renderGive({ name: item.name, quantity, companions }),
    ok: { label: "LAMPBEARER.Inventory.Give.title", icon: "fa-solid fa-hand-holding", class: "lb-primary" },
  });
  if (!(answer instanceof Object && "to" in answer)) return;
  const receiver = companions[Number(answer.to)]?.creature;
  if (receiver) await giveItem(item, receiver, "quantity" in answer ? Number(answer.quantity) : quantity);
}
