import { ROLL_MODES } from "../../host/chat";
import { t } from "../../host/i18n";
import type { Creature } from "../../model/document-types";
import { resolveModifiers, type ResolvedModifier } from "../../rules/rolls/roll-modifiers";
import { modifierLine, type CardLine } from "../card";
import { rollContextOf, type RollChoices, type RollPlan } from "../plan";
import { planRoll, type RollRequest } from "../roll";

type ModifierRow = Omit<ResolvedModifier, "value"> & CardLine;

export interface RollDialogContext {
  plan: RollPlan;
  choices: RollChoices;
  applying: ModifierRow[];
  optional: ModifierRow[];
  switches: { name: string; label: string; ticked: boolean }[];
  takesModifiers: boolean;
  /** Labels by value. */
  modes: Record<string, string>;
  verb: string;
  mayPickSquare: boolean;
}

export function rollDialogContext(
  creature: Creature,
  request: RollRequest,
  choices: RollChoices,
): RollDialogContext {
  const plan = planRoll(creature, request, choices);
  const rows = resolveModifiers(plan.available ?? [], choices.checked).map((each) => ({
    ...each,
    ...modifierLine(each),
  }));
  return {
    plan,
    choices,
    applying: rows.filter(({ optional }) => !optional),
    optional: rows.filter(({ optional }) => optional),
    switches: (plan.switches ?? []).map((name) => ({
      name,
      label: t(`LAMPBEARER.Rolls.Switch.${name}`),
      ticked: choices.checked[name] === true,
    })),
    takesModifiers: plan.available !== undefined,
    modes: Object.fromEntries(ROLL_MODES.map((mode) => [mode, t(`LAMPBEARER.Rolls.Mode.${mode}`)])),
    verb: plan.verb ?? t("LAMPBEARER.Rolls.roll"),
    mayPickSquare:
      !plan.needsToken && canvas.ready && rollContextOf(creature, choices).token?.parent === canvas.scene,
  };
}
