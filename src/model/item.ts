import { refuse } from "../host/refusal";
import { LAMP_KINDS, LAMP_TRAITS, type LampKind } from "../rules/lamps/kinds";
import { isLamp, isPerson } from "./document-types";
import { isCopy, requireAllowedChanges, requireAllowedCreation } from "./limits";

/** Fires and other fixed lights go in nobody's pack. A monster has no pack, and may be ablaze. */
export function lampKindsFor(bearer: unknown): LampKind[] {
  return LAMP_KINDS.filter((kind) => LAMP_TRAITS[kind].hasHolder || !isPerson(bearer));
}

function requireBearable(item: Item.Implementation, kind: unknown): void {
  if (!lampKindsFor(item.actor).some((each) => each === kind))
    refuse("LAMPBEARER.Model.Invalid.fixedLight", { item: item.name });
}

/** For items written as part of their actor, for which Foundry calls neither `_preCreate` nor `_preUpdate`. */
export function requireAllowedItems(actor: Actor.Implementation, items: unknown, isNew: boolean): void {
  for (const data of Array.isArray(items) ? items : []) {
    const stored = isNew ? undefined : actor.items.get(data._id);
    if (stored) {
      requireAllowedChanges(stored, data);
      continue;
    }
    const item = new Item.implementation(foundry.utils.deepClone(data), { parent: actor });
    requireAllowedCreation(item, data);
    if (isLamp(item)) requireBearable(item, item.system.kind);
  }
}

export class LampbearerItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const item = this as Item.Implementation;
    // What is handed over, imported or duplicated must arrive as it left. A macro's copy may have been edited.
    const isUnchanged =
      isCopy(data) && (options.keepId || foundry.utils.getProperty(data, "_stats.duplicateSource"));
    if (!isUnchanged) requireAllowedCreation(item, data);
    if (isLamp(item)) requireBearable(item, item.system.kind);
    return (await super._preCreate(data, options, user)) === false ? false : undefined;
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const item = this as Item.Implementation;
    requireAllowedChanges(item, changes);
    const kind = foundry.utils.getProperty(changes, "system.kind");
    if (isLamp(item) && kind && kind !== item.system.kind) requireBearable(item, kind);
    return (await super._preUpdate(changes, options, user)) === false ? false : undefined;
  }
}
