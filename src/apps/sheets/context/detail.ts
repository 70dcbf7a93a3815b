import { isItemOf, isLamp, itemsOfType, type Lamp, type Thing } from "../../../data/kinds";
import { t, withSign } from "../../../host/i18n";

function weaponDetails({ system, actor }: Item.OfType<"weapon">): (string | false)[] {
  const { damage, bonus, attacks, range, ammunition } = system;
  const shots = itemsOfType(actor, "gear")
    .filter(({ name }) => name.trim().toLowerCase() === ammunition.trim().toLowerCase())
    .reduce((sum, stack) => sum + stack.system.quantity, 0);
  return [
    `${attacks > 1 ? `${attacks} × ` : ""}${damage}`,
    bonus !== 0 && withSign(bonus),
    range.long > 0 && t("LAMPBEARER.Sheet.Detail.range", { ...range }),
    ammunition !== "" && t("LAMPBEARER.Sheet.Detail.ammunition", { name: ammunition, count: shots }),
  ];
}

function lampDetails({ system }: Lamp): string[] {
  const { illuminated, dim } = system.radii;
  return [t("LAMPBEARER.Sheet.Detail.radius", { feet: Math.max(illuminated, dim) })];
}

/** The few facts shown beside a thing's name. None of them changes with the clock. */
export function detailOf(thing: Thing): string {
  if (isItemOf(thing, "armor"))
    return t("LAMPBEARER.Sheet.Detail.armor", { bonus: withSign(thing.system.bonus) });
  const details = isLamp(thing) ? lampDetails(thing) : isItemOf(thing, "weapon") ? weaponDetails(thing) : [];
  return details.filter(Boolean).join(" · ");
}
