import { gearFor, isCreature } from "../../data/kinds";
import { t } from "../../host/i18n";
import type { Control } from "../lamps/controls";
import { askRoll } from "./ask";

export function firebombButton({ actor }: TokenDocument.Implementation): Control | null {
  const [item] = gearFor(actor, "firebomb");
  if (!item || !isCreature(actor)) return null;
  return {
    id: "firebomb",
    label: t("LAMPBEARER.Rolls.Fire.hurl", { item: item.name }),
    icon: "fa-solid fa-bomb",
    run: () => askRoll(actor, { kind: "throw", item }),
  };
}
