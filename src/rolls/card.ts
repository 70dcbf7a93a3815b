import { gameMasters, postCard, type Audience } from "../host/chat";
import { t, withSign } from "../host/i18n";
import { defineTemplate } from "../host/templates";
import type { Creature } from "../model/document-types";
import { isHidden, isOnSceneOf } from "../party/secrecy";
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

/** A card spoken by a creature. A hidden one speaks as "something", and its private rolls leave no trace. */
export function postRollCard(
  { creature, token }: Pick<RollContext, "creature" | "token">,
  audience: Audience,
  { rolls = [], facts, ...context }: RollCard,
): Promise<ChatMessage.Implementation | undefined> {
  const hidden = token !== null && isHidden(token);
  const isOpen = audience === "public";
  const keepsRolls = isOpen || (!hidden && typeof audience === "string");
  return postCard({
    template: renderRollCard,
    context: {
      ...context,
      ...(hidden && isOpen && { title: t("LAMPBEARER.Rolls.hiddenTitle") }),
      offersDamage: facts?.damage !== undefined,
    },
    speaker:
      hidden && isOpen
        ? { scene: null, actor: null, token: null, alias: t("LAMPBEARER.Party.something") }
        : ChatMessage.implementation.getSpeaker({ actor: creature, token }),
    rolls: keepsRolls ? rolls : [],
    audience,
    ...(facts && { flags: { lampbearer: { facts } } }),
  });
}

export function postRoll(
  context: RollContext,
  card: RollCard,
): Promise<ChatMessage.Implementation | undefined> {
  return postRollCard(context, context.choices.mode, card);
}

/** A card that the rules post about a token: for everyone, unless it is hidden or no player is there. */
export function postTokenCard(
  token: TokenDocument.Implementation | null,
  creature: Creature,
  card: RollCard,
): Promise<unknown> {
  const isSeen =
    !token || (!isHidden(token) && game.users.some((user) => !user.isGM && isOnSceneOf(user, token)));
  return postRollCard({ creature, token }, isSeen ? "public" : gameMasters(), card);
}
