import { chosenRollMode, type RollMode } from "../host/chat";
import { t } from "../host/i18n";
import { creatureInLight, type TokenOrStatus } from "../light/creature-light";
import { isSecret } from "../light/secrecy";
import { isDefeated } from "../model/conditions";
import type { Creature } from "../model/document-types";
import { tokenOf } from "../party/location";
import type { Point } from "../rules/geometry";
import { LIGHT_STATUSES } from "../rules/light/levels";
import type { CreatureInLight, Modifier } from "../rules/light/modifiers";
import { activeModifiers, type Checkboxes, type RollModifier } from "../rules/rolls/roll-modifiers";

/** Everything that the user can say in the dialog. */
export interface RollChoices {
  checked: Checkboxes;
  selected: Readonly<Record<string, string>>;
  situational: number;
  mode: RollMode;
  /** A square aimed at in place of a token. */
  square: Point | null;
}

export interface RollSelect {
  name: string;
  label: string;
  /** Labels by value. */
  options: Record<string, string>;
  selected: string;
}

/** A roll as things stand. It is made afresh for every change of choices, and once more to roll. */
export interface RollPlan {
  title: string;
  /** What is to be rolled, and what it needs. */
  summary: string;
  /** Left out by what takes no modifiers. */
  available?: RollModifier[];
  /** Ticks with no number, labelled at `LAMPBEARER.Rolls.Switch.<name>`. */
  switches?: string[];
  selects?: RollSelect[];
  notices?: string[];
  /** What is aimed at, in words; set by whatever can be aimed. */
  aim?: string;
  /** Set when a square will not do. */
  needsToken?: boolean;
  /** Why it cannot be done. */
  forbidden?: string | null;
  /** Set when the dialog must be shown even to someone who asked to skip it. */
  needsDialog?: boolean;
  /** The words on the button, if not "Roll". */
  verb?: string;
  perform: () => Promise<unknown>;
}

/** A creature about to roll. */
export interface RollContext {
  creature: Creature;
  token: TokenDocument.Implementation | null;
  where: TokenOrStatus;
  who: CreatureInLight;
  choices: RollChoices;
}

export function defaultChoices(creature: Creature): RollChoices {
  const token = tokenOf(creature);
  const chosen = chosenRollMode();
  const mode = chosen === "public" && token && isSecret(token) ? "gm" : chosen;
  return { checked: {}, selected: {}, situational: 0, mode, square: null };
}

export function rollContextOf(creature: Creature, choices: RollChoices): RollContext {
  const token = tokenOf(creature);
  const where = token ?? LIGHT_STATUSES.find((status) => status === choices.selected["status"]) ?? null;
  return { creature, token, where, who: creatureInLight(creature, where), choices };
}

/** The picker and each of its values are labelled under `LAMPBEARER.Rolls.Pick`. */
export function selectOf(name: string, values: readonly string[], selected: string): RollSelect {
  const labels = values.map((value) => [value, t(`LAMPBEARER.Rolls.Pick.${value}`)] as const);
  return { name, label: t(`LAMPBEARER.Rolls.Pick.${name}`), options: Object.fromEntries(labels), selected };
}

export function statusSelect({ choices }: RollContext): RollSelect {
  const statuses = LIGHT_STATUSES.toReversed().map(
    (status) => [status, t(`LAMPBEARER.Light.Status.${status}`)] as const,
  );
  return {
    name: "status",
    label: t("LAMPBEARER.Rolls.light"),
    options: { none: t("LAMPBEARER.Rolls.noLightModifier"), ...Object.fromEntries(statuses) },
    selected: choices.selected["status"] ?? "none",
  };
}

/** The ticked modifiers and the situational box. */
export function chosenModifiers(
  available: readonly RollModifier[],
  { checked, situational }: RollChoices,
): Modifier[] {
  return activeModifiers([...available, { cause: "situational", value: situational }], checked);
}

/** Only a GM can set aside what the rules forbid. */
export function isOverruled({ choices }: RollContext): boolean {
  return game.user.isGM && choices.checked["overrule"] === true;
}

export function overruleCheckbox(isNeeded: boolean): string[] {
  return isNeeded && game.user.isGM ? ["overrule"] : [];
}

/** Why a creature cannot attack, cast or throw at all. */
export function whyCannotAct({ creature }: Pick<RollContext, "creature">): string | null {
  return isDefeated(creature) ? t("LAMPBEARER.Rolls.defeated", { name: creature.name }) : null;
}
