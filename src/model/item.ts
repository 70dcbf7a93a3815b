import { refuse } from "../host/refusal";
import { LAMP_KINDS, LAMP_TRAITS, type LampKind } from "../rules/lamps/kinds";
import { isLamp, isPerson } from "./document-types";
import { requireAllowedChanges, requireAllowedCreation } from "./limits";

/** Fires and other fixed lights go in nobody's pack. A monster has no pack, and may be ablaze. */
export function lampKindsFor(bearer: unknown): LampKind[] {
  return LAMP_KINDS.filter((kind) => LAMP_TRAITS[kind].hasHolder || !isPerson(bearer));
}

function requireBearable(item: Item.Implementation, kind: unknown): void {
  if (!lampKindsFor(item.actor).some((each) => each === kind))
    refuse("LAMPBEARER.Model.Invalid.fixedLight", { item: item.name });
}

export class LampbearerItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const item = this as Item.Implementation;
    requireAllowedCreation(item, data);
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
