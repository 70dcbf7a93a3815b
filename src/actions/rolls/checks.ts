import { isActorOf, isPerson, type Creature } from "../../data/kinds";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { refuse } from "../../host/refusal";
import type { Ability, Save } from "../../rules/creature";
import { sumOf, weaknessModifiers, type Modifier } from "../../rules/modifiers";
import { abilityOffers, nerveModifiers } from "../../rules/rolls/checks";
import { countedOffers, type Offer } from "../../rules/rolls/offers";
import { circumstancesOf, modifiersOf, type Whereabouts } from "../../scene/circumstances";
import { lineOf, numberText, postRoll, sumSection, verdictOf, type Section } from "./card";
import { formulaOf, throwDice } from "./dice";
import { chosenModifiers, type Plan, type Roller } from "./plan";

export type Check =
  | { kind: "save"; save: Save }
  | { kind: "ability"; ability: Ability }
  | { kind: "morale" }
  | { kind: "loyalty" };

/** What light does to morale and loyalty. Only hirelings lose their nerve in the dark. */
export function moraleModifiersOf(creature: Creature, where?: Whereabouts): Modifier[] {
  const who = circumstancesOf(creature, where);
  return [
    ...(isActorOf(creature, "hireling") ? nerveModifiers(who, options()) : []),
    ...weaknessModifiers(who),
  ];
}

/** A save is rolled at or over its score, and its modifiers go on the die. The rest are rolled at or under. */
interface Terms {
  title: string;
  scoreName: string;
  score: number;
  dice: string;
  isSave: boolean;
  offers: Offer[];
}

export interface CheckResult {
  success: boolean;
  /** The dice, with the modifiers of a save. */
  total: number;
  /** The score, with the modifiers of anything else. */
  needs: number;
  modifiers: Modifier[];
  roll: Roll;
  section: Section;
}

function termsOf(creature: Creature, check: Check, where?: Whereabouts): Terms {
  const who = circumstancesOf(creature, where);
  if (check.kind === "save") {
    const scoreName = t(`LAMPBEARER.Save.${check.save}`);
    const title = t("LAMPBEARER.Rolls.saveTitle", { save: scoreName });
    const offers = modifiersOf("save", creature, where);
    return { title, scoreName, score: creature.system.saves[check.save], dice: "1d20", isSave: true, offers };
  }
  const scoreName =
    check.kind === "ability"
      ? t(`LAMPBEARER.Ability.${check.ability}`)
      : t(`LAMPBEARER.Rolls.Nerve.${check.kind}`);
  const common = { title: t("LAMPBEARER.Rolls.checkTitle", { score: scoreName }), scoreName, isSave: false };
  if (check.kind === "ability" && isPerson(creature)) {
    const offers = [
      ...modifiersOf("check", creature, where),
      ...abilityOffers(check.ability, who, options()),
    ];
    return { ...common, score: creature.system.abilities[check.ability], dice: "1d20", offers };
  }
  if (check.kind !== "ability" && isActorOf(creature, "hireling")) {
    const offers = moraleModifiersOf(creature, where);
    return { ...common, score: creature.system[check.kind], dice: "2d6", offers };
  }
  if (check.kind === "morale" && isActorOf(creature, "monster")) {
    return {
      ...common,
      score: creature.system.morale,
      dice: "2d6",
      offers: moraleModifiersOf(creature, where),
    };
  }
  return refuse("LAMPBEARER.Rolls.noScore", { name: creature.name, score: scoreName });
}

function needsOf({ score, isSave }: Terms, modifiers: Modifier[]): number {
  return isSave ? score : score + sumOf(modifiers);
}

function goalOf(terms: Terms, modifiers: Modifier[]): string {
  const needs = numberText(needsOf(terms, modifiers));
  return t(terms.isSave ? "LAMPBEARER.Rolls.orMore" : "LAMPBEARER.Rolls.orLess", { needs });
}

async function judge(terms: Terms, modifiers: Modifier[]): Promise<CheckResult> {
  const thrown = await throwDice(terms.dice, terms.isSave ? modifiers : []);
  const { roll, total } = thrown;
  const needs = needsOf(terms, modifiers);
  const success = terms.isSave ? total >= needs : total <= needs;
  const section = { ...sumSection(thrown), heading: goalOf(terms, modifiers), ...verdictOf(success) };
  if (!terms.isSave) {
    section.lines = [{ value: String(terms.score), label: terms.scoreName }, ...modifiers.map(lineOf)];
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
  { where, extra = [] }: { where?: Whereabouts; extra?: Offer[] } = {},
): Promise<CheckResult> {
  const terms = termsOf(creature, check, where);
  return judge(terms, countedOffers([...terms.offers, ...extra], {}));
}

export function planCheck(roller: Roller, check: Check): Plan {
  const terms = termsOf(roller.creature, check, roller.where);
  const { title, offers } = terms;
  const modifiers = chosenModifiers(offers, roller.choices);
  return {
    title,
    offers,
    summary: t("LAMPBEARER.Rolls.summary", {
      formula: formulaOf(terms.dice, terms.isSave ? modifiers : []),
      goal: goalOf(terms, modifiers),
    }),
    perform: async () => {
      const { roll, section } = await judge(terms, modifiers);
      await postRoll(roller, { title, sections: [section], rolls: [roll] });
    },
  };
}
