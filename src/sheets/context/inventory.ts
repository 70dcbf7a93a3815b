import { t } from "../../host/i18n";
import { loadOf, stackOf } from "../../inventory/load";
import {
  gearQuantity,
  isItemType,
  isLamp,
  isPerson,
  physicalItemsOf,
  type Person,
  type PhysicalItem,
} from "../../model/document-types";
import { HANDS } from "../../rules/inventory/hands";
import { slotsByStack } from "../../rules/inventory/load";
import { CARRY_MODES, type CarryMode } from "../../rules/model/item";
import { formFields, type FormField } from "../form/fields";
import type { ItemRow, SheetActor } from "./common";
import { itemSummary } from "./item-summary";

const MAX_SLOTS_DRAWN = 30;
const CARRY_ICONS = { held: "fa-hand", worn: "fa-shirt", packed: "fa-box-archive" };

interface InventoryRow extends ItemRow {
  slots: number | undefined;
  detail: string;
  quantity: number;
  carried: CarryMode;
  lit: boolean;
  thrown: boolean;
  modes: { mode: CarryMode; icon: string; label: string; chosen: boolean }[];
}

interface LoadContext {
  overloaded: boolean;
  text: string;
  slots: ("over" | "full" | "free")[];
  coins: FormField[];
  lumes: number;
}

interface InventoryContext {
  load: LoadContext | false;
  groups: { mode: CarryMode; heading: string; note: string | false; rows: InventoryRow[] }[];
  onMap: boolean;
  addable: { type: string; label: string }[];
}

function isThrown(item: PhysicalItem): boolean {
  return isItemType(item, "gear") && item.system.use === "firebomb";
}

function itemRow(item: PhysicalItem, slots: number | undefined): InventoryRow {
  const { id, name, img, system } = item;
  return {
    id,
    name,
    img,
    slots,
    detail: itemSummary(item),
    quantity: system.quantity,
    carried: system.carried,
    lit: isLamp(item) && item.system.lit,
    thrown: isThrown(item),
    modes: CARRY_MODES.map((mode) => ({
      mode,
      icon: CARRY_ICONS[mode],
      label: t(`LAMPBEARER.Sheets.Gear.Carry.${mode}`),
      chosen: mode === system.carried,
    })),
  };
}

function loadContext(person: Person): LoadContext {
  const { used, capacity, overloaded } = loadOf(person);
  const drawn = Math.min(MAX_SLOTS_DRAWN, Math.max(used, capacity));
  return {
    overloaded,
    text: t("LAMPBEARER.Sheets.Gear.load", { used, capacity }),
    slots: Array.from({ length: drawn }, (_, index) =>
      index >= capacity ? "over" : index < used ? "full" : "free",
    ),
    coins: formFields(person, ["coins.gp", "coins.sp", "coins.cp"]),
    lumes: gearQuantity(person, "lumes"),
  };
}

export function inventoryContext({ creature, token }: SheetActor): InventoryContext {
  // A monster's weapons are its attacks, and are listed with them.
  const items = physicalItemsOf(creature)
    .filter((item) => isPerson(creature) || item.type !== "weapon")
    .sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
  const slots = slotsByStack(items.map(stackOf));
  const rows = items.map((item, index) => ({ item, row: itemRow(item, slots[index]) }));
  const hands = items
    .filter(({ system }) => system.carried === "held" && system.quantity > 0)
    .reduce((sum, { system }) => sum + system.hands, 0);
  const groups = CARRY_MODES.map((mode) => ({
    mode,
    heading: t(`LAMPBEARER.Model.Carried.${mode}`),
    note: mode === "held" && t("LAMPBEARER.Sheets.Gear.hands", { used: hands, most: HANDS }),
    rows: rows.filter(({ item }) => item.system.carried === mode).map(({ row }) => row),
  }));
  return {
    load: isPerson(creature) && loadContext(creature),
    groups: groups.filter((group) => group.rows.length > 0),
    onMap: token !== null,
    addable: ["gear", "weapon", "armor", "lamp"].map((type) => ({ type, label: t(`TYPES.Item.${type}`) })),
  };
}
