import { confirm } from "../host/confirm";
import { t } from "../host/i18n";
import { fromWorldUuid } from "../host/world";
import { setCarried } from "../inventory/carry";
import { promptGive } from "../inventory/give-dialog";
import { setDown } from "../inventory/set-down";
import { dispel } from "../lamps/light-spells";
import { isActorType, isCreature, isLamp, isPhysicalItem } from "../model/document-types";
import { rollHitPoints } from "../model/hit-dice";
import { addBlankItem } from "../model/new-item";
import { regainSpells } from "../rolls/cast";
import { promptRoll, useItem } from "../rolls/prompt";
import { ABILITIES, SAVES, SKILLS } from "../rules/model/creature";
import { CARRY_MODES } from "../rules/model/item";
import { COMMON_ACTIONS, type SheetActions } from "./actions";
import { updateField } from "./form/update";

function among<Choice>(choices: readonly Choice[], key: unknown): Choice | undefined {
  return choices.find((choice) => choice === key);
}

function requestFor({ kind, key }: DOMStringMap): Parameters<typeof promptRoll>[1] | undefined {
  const ability = among(ABILITIES, key);
  const save = among(SAVES, key);
  if (kind === "ability") return ability && { kind, ability };
  if (kind === "save") return save && { kind, save };
  if (kind === "skill") return { kind, skill: among(SKILLS, key) ?? { row: key ?? "" } };
  return kind === "morale" || kind === "loyalty" || kind === "reaction" ? { kind } : undefined;
}

async function confirmDeletion(item: Item.Implementation, sure: boolean): Promise<void> {
  const text = t("LAMPBEARER.Sheets.deleteQuestion", { name: item.name });
  if (sure || (await confirm({ title: "LAMPBEARER.Sheets.delete", text }))) await item.delete();
}

export const ACTOR_ACTIONS: SheetActions = {
  ...COMMON_ACTIONS,
  roll: ({ document, data, event }) => {
    const request = requestFor(data);
    return request && isCreature(document) && promptRoll(document, request, { skipDialog: event.shiftKey });
  },
  rollHitDice: ({ document }) => isActorType(document, "monster") && rollHitPoints(document),
  workOutArmorClass: ({ document }) => updateField(document, "system.armorClass.typed", null),
  regainSpells: ({ document }) => isCreature(document) && regainSpells(document),
  addItem: async ({ document, data }) => {
    const item = isCreature(document) ? await addBlankItem(document, data.type) : undefined;
    await item?.sheet?.render(true);
  },
  openItem: ({ item }) => item?.sheet?.render(true),
  useItem: ({ item, event }) => item && useItem(item, { skipDialog: event.shiftKey }),
  deleteItem: ({ item, event }) => item && confirmDeletion(item, event.shiftKey),
  dispel: ({ data }) => {
    const lamp = fromWorldUuid(data.lamp);
    return isLamp(lamp) && dispel(lamp);
  },
  spend: ({ item, data }) => item && updateField(item, "system.spent", Number(data.leaves)),
  carry: ({ item, data }) =>
    isPhysicalItem(item) && setCarried(item, among(CARRY_MODES, data.mode) ?? "packed"),
  give: ({ item }) => isPhysicalItem(item) && promptGive(item),
  setDown: ({ item }) => isPhysicalItem(item) && setDown(item),
};
