import { catchRefusal, refuse, requireOwner } from "../host/refusal";
import { fromWorldUuid } from "../host/world";
import { lampControls } from "../lamps/controls";
import { isCreature, isLamp } from "../model/document-types";
import { useItem } from "../rolls/prompt";

/** What one key does to a lamp, most pressing first. */
const LAMP_KEYS = ["lightAnother", "unshutter", "snuff", "dispel", "light", "refillOil", "refillLumes"];

function pressLamp(lamps: Item.Implementation[]): unknown {
  const controls = lamps.flatMap((lamp: unknown) => (isLamp(lamp) ? lampControls(lamp) : []));
  const [control] = LAMP_KEYS.flatMap((key) => controls.filter(({ id }) => id === key));
  return control ? control.run() : lamps[0]?.sheet?.render(true);
}

/**
 * Uses what an actor carries by that name: attacks, casts, throws, or lights and snuffs.
 * It goes by name because the torch that was dragged to the hotbar burns out, and the next should take its place.
 */
export function useItemByName(
  actorUuid: string,
  name: string,
  event?: { shiftKey?: boolean },
): Promise<void> {
  return catchRefusal(() => {
    const actor = fromWorldUuid(actorUuid);
    if (!isCreature(actor)) refuse("LAMPBEARER.Sheets.Hotbar.noActor", { item: name });
    requireOwner(actor, game.user);
    const items = actor.items.filter((item) => item.name === name);
    const [item] = items;
    if (!item) refuse("LAMPBEARER.Sheets.Hotbar.noItem", { name: actor.name, item: name });
    return item.type === "lamp" ? pressLamp(items) : useItem(item, { skipDialog: event?.shiftKey === true });
  });
}

async function assignToHotbar(
  item: Item.Implementation,
  actor: Actor.Implementation,
  slot: number,
): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) refuse("LAMPBEARER.Sheets.Hotbar.notAllowed");
  const names = [actor.uuid, item.name].map((text) => JSON.stringify(text)).join(", ");
  const command = `await game.system.api.useItem(${names}, event);`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Anything that nobody carries gets Foundry's own macro, which opens its sheet. */
export function onHotbarDrop(_hotbar: unknown, data: object, slot: number | string): boolean {
  const item = "uuid" in data && typeof data.uuid === "string" ? fromWorldUuid(data.uuid) : null;
  if (!(item instanceof Item) || !item.actor) return true;
  const { actor } = item;
  void catchRefusal(() => assignToHotbar(item, actor, Number(slot)));
  return false;
}
