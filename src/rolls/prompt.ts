import type { ActionButton } from "../host/hud-buttons";
import { t } from "../host/i18n";
import { catchRefusal } from "../host/refusal";
import type { LampControl } from "../lamps/controls";
import {
  gearWithUse,
  isCreature,
  isItemType,
  isLamp,
  type Creature,
  type LampItem,
} from "../model/document-types";
import { RollDialog } from "./dialog/dialog";
import { defaultChoices } from "./plan";
import { makeRoll, planRoll, type RollRequest } from "./roll";

/** Opens the roll dialog or, with `skipDialog`, rolls at once. What cannot be done is told to the user. */
export function promptRoll(
  creature: Creature,
  request: RollRequest,
  { skipDialog = false }: { skipDialog?: boolean } = {},
): Promise<void> {
  return catchRefusal(async () => {
    const choices = defaultChoices(creature);
    const { needsDialog, title } = planRoll(creature, request, choices);
    if (skipDialog && !needsDialog) await makeRoll(creature, request, choices);
    else await new RollDialog({ creature, request, choices, title }).render({ force: true });
  });
}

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

export function firebombButton({ actor }: TokenDocument.Implementation): ActionButton | null {
  const [item] = gearWithUse(actor, "firebomb");
  if (!item || !isCreature(actor)) return null;
  return {
    id: "firebomb",
    label: t("LAMPBEARER.Rolls.Fire.hurl", { item: item.name }),
    icon: "fa-solid fa-bomb",
    run: () => promptRoll(actor, { kind: "throw", item }),
  };
}

export function hurlControl(lamp: LampItem, token: TokenDocument.Implementation | null): LampControl {
  const bearer: unknown = lamp.actor;
  const isOffered = lamp.system.traits.spillsOil && lamp.system.isBurning() && token !== null;
  return [
    "hurl",
    "bomb",
    isOffered,
    () => isCreature(bearer) && promptRoll(bearer, { kind: "throw", item: lamp }),
  ];
}
