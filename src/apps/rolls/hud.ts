import { gearWithUse, isCreature } from "../../data/kinds";
import { t } from "../../host/i18n";
import type { ActionButton } from "../lamps/controls";
import { promptRoll } from "./ask";

export function firebombButton({ actor }: TokenDocument.Implementation): ActionButton | null {
  const [item] = gearWithUse(actor, "firebomb");
  if (!item || !isCreature(actor)) return null;
  return {
    id: "firebomb",
    label: t("LAMPBEARER.Rolls.Fire.hurl", { item: item.name }),
    icon: "fa-solid fa-bomb",
    run: () => promptRoll(actor, { kind: "throw", item }),
  };
}
