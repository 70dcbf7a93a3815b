import * as v from "valibot";
import { PointSchema } from "../model/tokens";

/** Where an attack went that had no sure target. */
const AttackAreaSchema = v.object({
  shape: v.picklist(["square", "line", "arc", "circle"]),
  toward: PointSchema,
  feet: v.number(),
});
export type AttackArea = v.InferOutput<typeof AttackAreaSchema>;

/** A card's author can write anything here, so it is parsed before use. Tokens are named by uuid. */
const CardFactsSchema = v.object({
  victim: v.optional(v.string()),
  /** One who was unseen and was missed, of whom the card says nothing. */
  missed: v.optional(v.string()),
  damage: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  attack: v.optional(v.object({ natural: v.number(), total: v.number() })),
  attacker: v.optional(v.string()),
  sweep: v.optional(AttackAreaSchema),
  shattered: v.optional(v.boolean()),
});
export type CardFacts = v.InferOutput<typeof CardFactsSchema>;

export function cardFactsOf(message: ChatMessage.Implementation): CardFacts {
  const parsed = v.safeParse(CardFactsSchema, message.flags.lampbearer?.facts);
  return parsed.success ? parsed.output : {};
}

export type RollMessageFlags = {
  facts?: CardFacts;
  /** On a whisper to the GMs, the id of the card that it adds to. */ about?: string;
};
