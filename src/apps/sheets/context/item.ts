import { isItemOf, isLamp, isThing, type Lamp, type Thing } from "../../../data/kinds";
import { knownTokenOf } from "../../../documents/tokens";
import { t } from "../../../host/i18n";
import { choicesOf, fieldOf, fieldsOf, UNITS, type Field } from "../editing/fields";
import { lampCard } from "./light";

interface Group {
  /** Its heading is at `LAMPBEARER.Sheet.Group.<id>`. */
  id: string;
  fields: Field[];
}

function carryingGroup(thing: Thing): Group {
  const isLit = isLamp(thing) && thing.system.lit;
  const quantity = fieldOf(thing, "quantity", { readonly: isLit });
  const rest = fieldsOf(thing, ["slots", "perBundle", "price", "hands", "carried"]);
  return { id: "carrying", fields: [quantity, ...rest] };
}

function lampGroups(lamp: Lamp): Group[] {
  const light = [
    fieldOf(lamp, "kind"),
    ...fieldsOf(lamp, ["radii.illuminated", "radii.dim", "radii.heart", "brightness"]),
    fieldOf(lamp, "color", { kind: "color" }),
    ...fieldsOf(lamp, ["places.illuminated", "places.dim", "places.limited"]),
  ];
  const use = [
    fieldOf(lamp, "duration", { unit: "turns", hint: t("LAMPBEARER.Sheet.Hint.duration") }),
    ...fieldsOf(lamp, ["size", "damage", "quirk", "openFlame", "refillable", "hasShutter", "wearable"]),
    fieldOf(lamp, "keepWearing", { hint: t("LAMPBEARER.Sheet.Hint.keepWearing") }),
    ...(game.user.isGM ? [fieldOf(lamp, "tended", { hint: t("LAMPBEARER.Sheet.Hint.tended") })] : []),
  ];
  return [
    { id: "light", fields: light },
    { id: "burning", fields: use },
  ];
}

function stagesOf(lamp: Lamp): Field[][] {
  return lamp.system.laterStages.map((_stage, index) => [
    fieldOf(lamp, `laterStages.${index}.name`),
    fieldOf(lamp, `laterStages.${index}.duration`, { unit: "turns" }),
    ...fieldsOf(lamp, [`laterStages.${index}.radii.illuminated`, `laterStages.${index}.radii.dim`]),
  ]);
}

/** A spell can make any lamp of the world or of a compendium. */
function madeLampField(spell: Item.OfType<"spell">): Field {
  const indexed = game.packs
    .filter((pack) => pack.documentName === "Item")
    .flatMap((pack) => pack.index.contents);
  const lamps = [...indexed, ...game.items.filter((item) => item.visible)]
    .filter((entry) => "type" in entry && entry.type === "lamp")
    .map(({ uuid, name }) => [uuid, name ?? ""] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const choices = choicesOf([["", t("LAMPBEARER.Sheet.none")], ...lamps], spell.system.lamp);
  return fieldOf(spell, "lamp", { choices });
}

function groupsOf(item: Item.Implementation): Group[] {
  const group = (id: string, paths: string[]): Group => ({ id, fields: fieldsOf(item, paths) });
  if (isItemOf(item, "spell")) {
    const fields = [
      ...fieldsOf(item, ["level", "memorised", "spent", "aim", "segments"]),
      madeLampField(item),
    ];
    return [{ id: "casting", fields: [...fields, fieldOf(item, "spoken")] }];
  }
  if (!isThing(item)) return [];
  const carrying = carryingGroup(item);
  if (isLamp(item)) return [...lampGroups(item), carrying];
  if (isItemOf(item, "armor")) return [group("protection", ["bonus", "shield"]), carrying];
  if (isItemOf(item, "gear")) return [group("use", ["use"]), carrying];
  return [
    group("attack", ["damage", "bonus", "attacks", "length", "melee", "magic"]),
    group("missile", ["range.short", "range.medium", "range.long", "ammunition"]),
    carrying,
  ];
}

export function detailsContext(item: Item.Implementation): object {
  const isFire = isLamp(item) && (item.system.kind === "fire" || item.system.laterStages.length > 0);
  return { groups: groupsOf(item), isFire, stages: isLamp(item) ? stagesOf(item) : [] };
}

export function flameContext(lamp: Lamp): object {
  const seconds = lamp.system.secondsLeft();
  const fuel: Field = {
    name: "fuel",
    label: t("LAMPBEARER.Sheet.Field.fuel"),
    kind: "number",
    unit: "turns",
    value: UNITS.turns.shown(seconds),
  };
  return { lamp: lampCard(lamp, knownTokenOf(lamp.actor)), fuel: Number.isFinite(seconds) && fuel };
}
