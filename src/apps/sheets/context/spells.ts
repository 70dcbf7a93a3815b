import { lampsCastFrom } from "../../../actions/lamps/conjure";
import { itemsOfType } from "../../../data/kinds";
import { t } from "../../../host/i18n";
import { formField } from "../editing/fields";
import type { SheetActor } from "./shown";

const MAX_TICKS = 12;

function spellRow(spell: Item.OfType<"spell">): object {
  const { id, name, img } = spell;
  const { memorised, spent, level, aim } = spell.system;
  const aimName = `aim.${aim}`;
  return {
    id,
    name,
    img,
    detail: t("LAMPBEARER.Sheet.Spells.detail", { level, aim: t(`LAMPBEARER.Sheet.Choice.${aimName}`) }),
    alight: lampsCastFrom(spell).map(({ uuid }) => uuid),
    ready: spent < memorised,
    memorised: formField(spell, "memorised", { label: t("LAMPBEARER.Sheet.Spells.memorisedOf", { name }) }),
    ticks: Array.from({ length: Math.min(memorised, MAX_TICKS) }, (_, index) => ({
      spent: index < spent,
      // A click on a spent tick clears it and those after; on another, spends up to it.
      leaves: index < spent ? index : index + 1,
      label: t("LAMPBEARER.Sheet.Spells.tick", { name, number: index + 1 }),
    })),
  };
}

export function spellsContext({ creature }: SheetActor): object {
  const spells = itemsOfType(creature, "spell").sort(
    (a, b) => a.system.level - b.system.level || a.sort - b.sort || a.name.localeCompare(b.name),
  );
  return { spells: spells.map(spellRow), anySpent: spells.some(({ system }) => system.spent > 0) };
}
