/* One arrow key changes a list's choice, so a choice that choosing again would not undo asks first. */
import { confirm } from "../../host/confirm";
import { t } from "../../host/i18n";
import { fromWorldUuid } from "../../host/world";
import { setCarried } from "../../inventory/carry";
import { keepWith } from "../../lamps/keep-with";
import {
  isCreature,
  isLamp,
  isPerson,
  isPhysicalItem,
  type Creature,
  type PhysicalItem,
} from "../../model/document-types";
import { isBurningLamp } from "../../model/lamps";
import { LAMP_KINDS } from "../../rules/lamps/kinds";
import { CARRY_MODES, type CarryMode } from "../../rules/model/item";
import type { SheetDocument } from "./fields";
import { chooseLampKind } from "./lamp-kind";
import { updateField } from "./update";

async function chooseEmployer(hireling: SheetDocument, id: string): Promise<void> {
  const employer = game.actors.get(id)?.name;
  const text = employer
    ? t("LAMPBEARER.Sheets.Ask.employ", { name: hireling.name, employer })
    : t("LAMPBEARER.Sheets.Ask.dismiss", { name: hireling.name });
  if (await confirm({ title: "LAMPBEARER.Model.Actor.FIELDS.employer.label", text }))
    await updateField(hireling, "system.employer", id);
}

/** Whoever leaves a holder comes back behind the others who keep with them. */
async function chooseHolder(creature: Creature, holder: unknown): Promise<void> {
  const mine = creature.system.with;
  const companions: unknown[] = game.actors.filter((actor) => actor.hasPlayerOwner);
  const losesPlace = companions
    .filter(isPerson)
    .some(
      ({ system }) => mine.holder && system.with.holder === mine.holder && system.with.order > mine.order,
    );
  const text = t("LAMPBEARER.Sheets.Ask.leave", { name: creature.name });
  if (!losesPlace || (await confirm({ title: "LAMPBEARER.Sheets.Light.with", text })))
    await keepWith(creature, isCreature(holder) ? holder : null);
}

async function chooseCarried(item: PhysicalItem, mode: CarryMode): Promise<void> {
  const snuffs = mode === "packed" && isBurningLamp(item);
  const text = t("LAMPBEARER.Sheets.Ask.pack", { item: item.name });
  if (!snuffs || (await confirm({ title: "LAMPBEARER.Sheets.Gear.Carry.packed", text })))
    await setCarried(item, mode);
}

export function storeChoice(document: SheetDocument, { name, value }: HTMLSelectElement): Promise<void> {
  const mode = CARRY_MODES.find((each) => each === value);
  const kind = LAMP_KINDS.find((each) => each === value);
  if (name === "system.employer") return chooseEmployer(document, value);
  if (name === "with" && isCreature(document)) return chooseHolder(document, fromWorldUuid(value));
  if (name === "system.kind" && kind && isLamp(document)) return chooseLampKind(document, kind);
  if (name === "system.carried" && mode && isPhysicalItem(document) && document.actor)
    return chooseCarried(document, mode);
  return updateField(document, name, value);
}
