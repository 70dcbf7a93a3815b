import { t } from "../../host/i18n";
import { lampsCastFrom } from "../../lamps/light-spells";
import { itemsOfType } from "../../model/document-types";
import { formField, type FormField } from "../form/fields";
import type { ItemRow, SheetActor } from "./common";

const MAX_TICKS = 12;

interface SpellRow extends ItemRow {
  detail: string;
  /** The uuids of the lights that it has made. */
  alight: string[];
  ready: boolean;
  memorised: FormField;
  ticks: { spent: boolean; leaves: number; label: string }[];
}

function spellRow(spell: Item.OfType<"spell">): SpellRow {
  const { id, name, img } = spell;
  const { memorised, spent, level, aim } = spell.system;

  return {
    id,
    name,
    img,
    detail: t("LAMPBEARER.Sheets.Spells.detail", { level, aim: t(`LAMPBEARER.Model.SpellAim.${aim}`) }),
    alight: lampsCastFrom(spell).map(({ uuid }) => uuid),
    ready: spent < memorised,
    memorised: formField(spell, "memorised", { label: t("LAMPBEARER.Sheets.Spells.memorisedOf", { name }) }),
    ticks: Array.from({ length: Math.min(memorised, MAX_TICKS) }, (_, index) => ({
      spent: index < spent,
      // A click on a spent tick clears it and those after; on another, spends up to it.
      leaves: index < spent ? index : index + 1,
      label: t("LAMPBEARER.Sheets.Spells.tick", { name, number: index + 1 }),
    })),
  };
}

export function spellsContext({ creature }: SheetActor): { spells: SpellRow[]; anySpent: boolean } {
  const spells = itemsOfType(creature, "spell").sort(
    (a, b) => a.system.level - b.system.level || a.sort - b.sort || a.name.localeCompare(b.name),
  );
  return { spells: spells.map(spellRow), anySpent: spells.some(({ system }) => system.spent > 0) };
}
