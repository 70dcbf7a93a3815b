import { t, withSign } from "../../host/i18n";
import {
  isItemType,
  isLamp,
  itemsOfType,
  type LampItem,
  type PhysicalItem,
} from "../../model/document-types";

function weaponDetails({ system, actor }: Item.OfType<"weapon">): (string | false)[] {
  const { damage, bonus, attacks, range, ammunition } = system;
  const shots = itemsOfType(actor, "gear")
    .filter(({ name }) => name.trim().toLowerCase() === ammunition.trim().toLowerCase())
    .reduce((sum, stack) => sum + stack.system.quantity, 0);
  return [
    `${attacks > 1 ? `${attacks} × ` : ""}${damage}`,
    bonus !== 0 && withSign(bonus),
    range.long > 0 && t("LAMPBEARER.Sheets.Detail.range", { ...range }),
    ammunition !== "" && t("LAMPBEARER.Sheets.Detail.ammunition", { name: ammunition, count: shots }),
  ];
}

function lampDetails({ system }: LampItem): string[] {
  const { illuminated, dim } = system.radii;
  return [t("LAMPBEARER.Sheets.Detail.radius", { feet: Math.max(illuminated, dim) })];
}

/** The few facts shown beside an item's name. None of them changes with the clock. */
export function itemSummary(item: PhysicalItem): string {
  if (isItemType(item, "armor"))
    return t("LAMPBEARER.Sheets.Detail.armor", { bonus: withSign(item.system.bonus) });
  const details = isLamp(item) ? lampDetails(item) : isItemType(item, "weapon") ? weaponDetails(item) : [];
  return details.filter(Boolean).join(" · ");
}
