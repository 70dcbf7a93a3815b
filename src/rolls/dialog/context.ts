import { ROLL_MODES } from "../../host/chat";
import { t } from "../../host/i18n";
import { resolveModifiers } from "../../rules/rolls/roll-modifiers";
import { modifierLine } from "../card";
import type { RollChoices, RollPlan } from "../plan";

/** What the dialog's templates show of a plan. */
export function dialogContext(plan: RollPlan, choices: RollChoices): object {
  const lines = resolveModifiers(plan.available ?? [], choices.ticks).map((offer) => ({
    ...offer,
    ...modifierLine(offer),
  }));
  return {
    plan,
    choices,
    applying: lines.filter(({ optional }) => !optional),
    optional: lines.filter(({ optional }) => optional),
    switches: (plan.switches ?? []).map((name) => ({
      name,
      label: t(`LAMPBEARER.Rolls.Switch.${name}`),
      ticked: choices.ticks[name] === true,
    })),
    takesModifiers: plan.available !== undefined,
    modes: Object.fromEntries(ROLL_MODES.map((mode) => [mode, t(`LAMPBEARER.Rolls.Mode.${mode}`)])),
    verb: plan.verb ?? t("LAMPBEARER.Rolls.roll"),
  };
}
