import { t } from "../../host/i18n";
import { knownTokenOf } from "../../light/secrecy";
import {
  isItemType,
  isLamp,
  isPhysicalItem,
  type LampItem,
  type PhysicalItem,
} from "../../model/document-types";
import { lampKindsFor } from "../../model/item";
import { formField, formFields, listRows, selectOptionsOf, UNITS, type FormField } from "../form/fields";
import { lampCard, type LampCard } from "./lamp-card";

interface Group {
  /** Its heading is at `LAMPBEARER.Sheets.Group.<id>`. A fire's stage has its row's id, and no heading. */
  id: string;
  fields: FormField[];
}

function carryingGroup(item: PhysicalItem): Group {
  const isLit = isLamp(item) && item.system.lit;
  const quantity = formField(item, "quantity", { readonly: isLit });
  const rest = formFields(item, ["slots", "perBundle", "price", "hands", "carried"]);
  return { id: "carrying", fields: [quantity, ...rest] };
}

function kindField(lamp: LampItem): FormField {
  const { kind } = lamp.system;
  const kinds = [...new Set([...lampKindsFor(lamp.actor), kind])];
  const entries = kinds.map((each) => [each, t(`LAMPBEARER.Lamps.Kind.${each}`)] as const);
  return formField(lamp, "kind", { choices: selectOptionsOf(entries, kind) });
}

function lampGroups(lamp: LampItem): Group[] {
  const light = [
    kindField(lamp),
    ...formFields(lamp, ["radii.illuminated", "radii.dim", "radii.heart", "brightness"]),
    formField(lamp, "color", { kind: "color" }),
    ...formFields(lamp, ["places.illuminated", "places.dim", "places.limited"]),
  ];
  const use = [
    formField(lamp, "duration", { unit: "turns" }),
    ...formFields(lamp, [
      "size",
      "damage",
      "quirk",
      "openFlame",
      "refillable",
      "hasShutter",
      "wearable",
      "keepWearing",
    ]),
    ...(game.user.isGM ? [formField(lamp, "tended")] : []),
  ];
  return [
    { id: "light", fields: light },
    { id: "burning", fields: use },
  ];
}

function stagesOf(lamp: LampItem): Group[] {
  return listRows(lamp, "laterStages").map(({ id, field }) => ({
    id,
    fields: [
      field("name"),
      field("duration", { unit: "turns" }),
      field("radii.illuminated"),
      field("radii.dim"),
    ],
  }));
}

/** A spell can make any lamp of the world or of a compendium. */
function madeLampField(spell: Item.OfType<"spell">): FormField {
  const indexed = game.packs
    .filter((pack) => pack.documentName === "Item")
    .flatMap((pack) => pack.index.contents);
  const lamps = [...indexed, ...game.items.filter((item) => item.visible)]
    .filter((entry) => "type" in entry && entry.type === "lamp")
    .map(({ uuid, name }) => [uuid, name ?? ""] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const choices = selectOptionsOf([["", t("LAMPBEARER.Sheets.none")], ...lamps], spell.system.lamp);
  return formField(spell, "lamp", { choices });
}

function groupsOf(item: Item.Implementation): Group[] {
  const group = (id: string, paths: string[]): Group => ({ id, fields: formFields(item, paths) });
  if (isItemType(item, "spell")) {
    const fields = [
      ...formFields(item, ["level", "memorised", "spent", "aim", "segments"]),
      madeLampField(item),
    ];
    return [{ id: "casting", fields: [...fields, formField(item, "spoken")] }];
  }
  if (!isPhysicalItem(item)) return [];
  const carrying = carryingGroup(item);
  if (isLamp(item)) return [...lampGroups(item), carrying];
  if (isItemType(item, "armor")) return [group("protection", ["bonus", "shield"]), carrying];
  if (isItemType(item, "gear")) return [group("use", ["use"]), carrying];
  return [
    group("attack", ["damage", "bonus", "attacks", "length", "melee", "magic"]),
    group("missile", ["range.short", "range.medium", "range.long", "ammunition"]),
    carrying,
  ];
}

export function detailsContext(item: Item.Implementation): {
  groups: Group[];
  isFire: boolean;
  stages: Group[];
} {
  const isFire = isLamp(item) && (item.system.traits.diesDown || item.system.laterStages.length > 0);
  return { groups: groupsOf(item), isFire, stages: isLamp(item) ? stagesOf(item) : [] };
}

export function fuelContext(lamp: LampItem): { lamp: LampCard; fuel: FormField | false } {
  const seconds = lamp.system.secondsLeft();
  const fuel: FormField = {
    name: "fuel",
    label: t("LAMPBEARER.Sheets.fuel"),
    kind: "number",
    unit: "turns",
    value: UNITS.turns.shown(seconds),
  };
  return { lamp: lampCard(lamp, knownTokenOf(lamp.actor)), fuel: Number.isFinite(seconds) && fuel };
}
