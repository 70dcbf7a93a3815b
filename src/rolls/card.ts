import type { RollMode } from "../host/chat";
import { t, withSign } from "../host/i18n";
import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { postCard, speakerNamed } from "../host/post-card";
import { defineTemplate } from "../host/templates";
import { isNameless, isWitnessed } from "../light/secrecy";
import type { Creature } from "../model/document-types";
import type { Modifier } from "../rules/light/modifiers";
import type { CardFacts } from "./flags";
import type { RollContext } from "./plan";
import type { RollResult } from "./roll-result";

/** "−4 Dark". */
export interface CardLine {
  value: string;
  label: string;
}

/** One sum on a card, and what came of it. */
export interface CardSection {
  heading?: string;
  lines: CardLine[];
  result?: string;
  verdict?: string;
  tone?: "good" | "bad";
}

export interface RollCard {
  title: string;
  /** Sentences that come before the sums. */
  story?: string[];
  sections?: CardSection[];
  /** Sentences that come after them. */
  notes?: string[];
  rolls?: Roll[];
  facts?: CardFacts;
  offersShatter?: boolean;
}

export const renderRollCard = defineTemplate<Omit<RollCard, "rolls" | "facts"> & { offersDamage?: boolean }>(
  "rolls/card",
);

export function modifierLine({ cause, value }: Modifier): CardLine {
  return { value: withSign(value), label: t(`LAMPBEARER.Model.Modifier.${cause}`) };
}

export function formatNumber(value: number): string {
  return value < 0 ? withSign(value) : String(value);
}

/** The dice, each modifier and the total. */
export function sumSection({ dice, natural, modifiers, total }: RollResult): CardSection {
  return {
    lines: [
      { value: formatNumber(natural), label: t("LAMPBEARER.Rolls.onDice", { dice }) },
      ...modifiers.map(modifierLine),
    ],
    result: formatNumber(total),
  };
}

export function verdictOf(success: boolean): Pick<CardSection, "verdict" | "tone"> {
  return success
    ? { verdict: t("LAMPBEARER.Rolls.success"), tone: "good" }
    : { verdict: t("LAMPBEARER.Rolls.failure"), tone: "bad" };
}

type RollCardContext = Parameters<typeof renderRollCard>[0];

function contextOf({ rolls, facts, ...context }: RollCard): RollCardContext {
  return { ...context, offersDamage: facts?.damage !== undefined };
}

/**
 * A card spoken by a creature, in the name of whoever asked for the plan. A secret one speaks as "something", and
 * its private rolls leave no trace. Gives the card's uuid.
 */
export async function postRollCard(
  plan: Plan,
  { creature, token }: Pick<RollContext, "creature" | "token">,
  mode: RollMode,
  card: RollCard | null,
  gm: RollCard | null = null,
): Promise<string | undefined> {
  const isOpen = mode === "public";
  const isVeiled = token !== null && isNameless(token);
  const [uuid] = await postCard(plan, {
    template: renderRollCard,
    public: card && {
      ...contextOf(card),
      ...(isVeiled && isOpen && { title: t("LAMPBEARER.Rolls.hiddenTitle") }),
    },
    gm: gm && contextOf(gm),
    mode,
    author: plan.user,
    speaker:
      isVeiled && isOpen && card
        ? speakerNamed(t("LAMPBEARER.Party.something"))
        : ChatMessage.implementation.getSpeaker({ actor: creature, token }),
    rolls: isOpen || !isVeiled ? card?.rolls : [],
    flags: { public: card?.facts && { facts: card.facts } },
  });
  return uuid;
}

/** For a roll that writes nothing but its card. */
export async function postRoll(context: RollContext, card: RollCard): Promise<void> {
  await planAsUser((plan) => postRollCard(plan, context, context.choices.mode, card));
}

/** A card that the rules post about a token: for everyone, unless no player could see it happen. */
export async function postTokenCard(
  plan: Plan,
  token: TokenDocument.Implementation | null,
  creature: Creature,
  card: RollCard,
): Promise<void> {
  const isOpen = token ? isWitnessed(token) : creature.hasPlayerOwner;
  await postRollCard(plan, { creature, token }, "public", isOpen ? card : null, isOpen ? null : card);
}
