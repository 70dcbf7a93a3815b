import { isItemOf, isLamp, isPerson, thingsOf, type Person, type Thing } from "../../../data/kinds";
import { loadOf, stackOf } from "../../../data/load";
import { quantityOf } from "../../../data/supply";
import { t } from "../../../host/i18n";
import { CARRY_MODES, HANDS } from "../../../rules/item";
import { slotsByStack } from "../../../rules/load";
import { fieldsOf } from "../editing/fields";
import { detailOf } from "./detail";
import type { Shown } from "./shown";

const MOST_SLOTS_DRAWN = 30;
const CARRY_ICONS = { held: "fa-hand", worn: "fa-shirt", packed: "fa-box-archive" };

function isThrown(thing: Thing): boolean {
  return isItemOf(thing, "gear") && thing.system.use === "firebomb";
}

function thingRow(thing: Thing, slots: number | undefined): object {
  const { id, name, img, system } = thing;
  return {
    id,
    name,
    img,
    slots,
    detail: detailOf(thing),
    quantity: system.quantity,
    carried: system.carried,
    lit: isLamp(thing) && thing.system.lit,
    thrown: isThrown(thing),
    modes: CARRY_MODES.map((mode) => ({
      mode,
      icon: CARRY_ICONS[mode],
      label: t(`LAMPBEARER.Sheet.Gear.Carry.${mode}`),
      chosen: mode === system.carried,
    })),
  };
}

function loadContext(person: Person): object {
  const { used, capacity, overloaded } = loadOf(person);
  const drawn = Math.min(MOST_SLOTS_DRAWN, Math.max(used, capacity));
  return {
    overloaded,
    text: t("LAMPBEARER.Sheet.Gear.load", { used, capacity }),
    slots: Array.from({ length: drawn }, (_, index) =>
      index >= capacity ? "over" : index < used ? "full" : "free",
    ),
    coins: fieldsOf(person, ["coins.gp", "coins.sp", "coins.cp"]),
    lumes: quantityOf(person, "lumes"),
  };
}

export function inventoryContext({ creature, token }: Shown): object {
  // A monster's weapons are its attacks, and are listed with them.
  const things = thingsOf(creature)
    .filter((thing) => isPerson(creature) || thing.type !== "weapon")
    .sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
  const slots = slotsByStack(things.map(stackOf));
  const rows = things.map((thing, index) => ({ thing, row: thingRow(thing, slots[index]) }));
  const hands = things
    .filter(({ system }) => system.carried === "held" && system.quantity > 0)
    .reduce((sum, { system }) => sum + system.hands, 0);
  const groups = CARRY_MODES.map((mode) => ({
    mode,
    heading: t(`LAMPBEARER.Sheet.Choice.carried.${mode}`),
    note: mode === "held" && t("LAMPBEARER.Sheet.Gear.hands", { used: hands, most: HANDS }),
    rows: rows.filter(({ thing }) => thing.system.carried === mode).map(({ row }) => row),
  }));
  return {
    load: isPerson(creature) && loadContext(creature),
    groups: groups.filter((group) => group.rows.length > 0),
    onMap: token !== null,
    addable: ["gear", "weapon", "armor", "lamp"].map((type) => ({ type, label: t(`TYPES.Item.${type}`) })),
  };
}
