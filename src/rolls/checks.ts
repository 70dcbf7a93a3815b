import { t } from "../host/i18n";
import { options } from "../host/options";
import { refuse } from "../host/refusal";
import { creatureInLight, modifiersOf, type TokenOrStatus } from "../light/creature-light";
import { isActorType, isPerson, type Creature } from "../model/document-types";
import { sumOf, weaknessModifiers, type Modifier } from "../rules/light/modifiers";
import type { Ability, Save } from "../rules/model/creature";
import { abilityCheckModifiers, hirelingMoraleModifiers } from "../rules/rolls/checks";
import { activeModifiers, type RollModifier } from "../rules/rolls/roll-modifiers";
import { formatNumber, modifierLine, postRoll, sumSection, verdictOf, type CardSection } from "./card";
import { chosenModifiers, type RollContext, type RollPlan } from "./plan";
import { formulaOf, rollWithModifiers } from "./roll-result";

export type Check =
  | { kind: "save"; save: Save }
  | { kind: "ability"; ability: Ability }
  | { kind: "morale" }
  | { kind: "loyalty" };

/** What light does to morale and loyalty. Only hirelings lose their nerve in the dark. */
export function moraleModifiersOf(creature: Creature, where?: TokenOrStatus): Modifier[] {
  const who = creatureInLight(creature, where);
  return [
    ...(isActorType(creature, "hireling") ? hirelingMoraleModifiers(who, options()) : []),
    ...weaknessModifiers(who),
  ];
}

/** A save is rolled at or over its score, and its modifiers go on the die. The rest are rolled at or under. */
interface CheckTerms {
  title: string;
  scoreName: string;
  score: number;
  dice: string;
  isSave: boolean;
  available: RollModifier[];
}

export interface CheckResult {
  success: boolean;
  /** The dice, with the modifiers of a save. */
  total: number;
  /** The score, with the modifiers of anything else. */
  needs: number;
  modifiers: Modifier[];
  roll: Roll;
  section: CardSection;
}

function termsOf(creature: Creature, check: Check, where?: TokenOrStatus): CheckTerms {
  const who = creatureInLight(creature, where);
  if (check.kind === "save") {
    const scoreName = t(`LAMPBEARER.Model.Save.${check.save}`);
    const title = t("LAMPBEARER.Rolls.saveTitle", { save: scoreName });
    const available = modifiersOf("save", creature, where);
    return {
      title,
      scoreName,
      score: creature.system.saves[check.save],
      dice: "1d20",
      isSave: true,
      available,
    };
  }
  const scoreName =
    check.kind === "ability"
      ? t(`LAMPBEARER.Model.Ability.${check.ability}`)
      : t(`LAMPBEARER.Rolls.Nerve.${check.kind}`);
  const common = { title: t("LAMPBEARER.Rolls.checkTitle", { score: scoreName }), scoreName, isSave: false };
  if (check.kind === "ability" && isPerson(creature)) {
    const available = [
      ...modifiersOf("check", creature, where),
      ...abilityCheckModifiers(check.ability, who, options()),
    ];
    return { ...common, score: creature.system.abilities[check.ability], dice: "1d20", available };
  }
  if (check.kind !== "ability" && isActorType(creature, "hireling")) {
    const available = moraleModifiersOf(creature, where);
    return { ...common, score: creature.system[check.kind], dice: "2d6", available };
  }
  if (check.kind === "morale" && isActorType(creature, "monster")) {
    return {
      ...common,
      score: creature.system.morale,
      dice: "2d6",
      available: moraleModifiersOf(creature, where),
    };
  }
  return refuse("LAMPBEARER.Rolls.noScore", { name: creature.name, score: scoreName });
}

function needsOf({ score, isSave }: CheckTerms, modifiers: Modifier[]): number {
  return isSave ? score : score + sumOf(modifiers);
}

function goalOf(terms: CheckTerms, modifiers: Modifier[]): string {
  const needs = formatNumber(needsOf(terms, modifiers));
  return t(terms.isSave ? "LAMPBEARER.Rolls.orMore" : "LAMPBEARER.Rolls.orLess", { needs });
}

async function rollAgainst(terms: CheckTerms, modifiers: Modifier[]): Promise<CheckResult> {
  const thrown = await rollWithModifiers(terms.dice, terms.isSave ? modifiers : []);
  const { roll, total } = thrown;
  const needs = needsOf(terms, modifiers);
  const success = terms.isSave ? total >= needs : total <= needs;
  const section = { ...sumSection(thrown), heading: goalOf(terms, modifiers), ...verdictOf(success) };
  if (!terms.isSave) {
    section.lines = [{ value: String(terms.score), label: terms.scoreName }, ...modifiers.map(modifierLine)];
    section.result = t("LAMPBEARER.Rolls.rolled", { total });
  }
  return { success, total, needs, modifiers, roll, section };
}

/**
 * Rolls a check with the modifiers that apply by themselves, and posts nothing.
 * An `extra` modifier can name the causes that it `replaces`.
 */
export function rollCheck(
  creature: Creature,
  check: Check,
  { where, extra = [] }: { where?: TokenOrStatus; extra?: RollModifier[] } = {},
): Promise<CheckResult> {
  const terms = termsOf(creature, check, where);
  return rollAgainst(terms, activeModifiers([...terms.available, ...extra], {}));
}

export function planCheck(context: RollContext, check: Check): RollPlan {
  const terms = termsOf(context.creature, check, context.where);
  const { title, available } = terms;
  const modifiers = chosenModifiers(available, context.choices);
  return {
    title,
    available,
    summary: t("LAMPBEARER.Rolls.summary", {
      formula: formulaOf(terms.dice, terms.isSave ? modifiers : []),
      goal: goalOf(terms, modifiers),
    }),
    perform: async () => {
      const { roll, section } = await rollAgainst(terms, modifiers);
      await postRoll(context, { title, sections: [section], rolls: [roll] });
    },
  };
}
