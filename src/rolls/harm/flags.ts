import * as v from "valibot";
import { CONDITIONS } from "../../rules/model/creature";

// Players can write these flags on what they own, and the GM's tab acts on them, so each is checked as it is read.

const MAX_SEARED_ROUNDS = 99;

const RoundSchema = v.object({ fight: v.string(), round: v.number() });
const ExpirySchema = v.union([RoundSchema, v.object({ fight: v.null(), time: v.number() })]);

/** 0.1.0 stored `settled` on one that had done its last harm, and whose condition had yet to be taken off. */
const TimedConditionSchema = v.object({
  condition: v.picklist(CONDITIONS),
  due: ExpirySchema,
  settled: v.optional(v.boolean()),
});
export type TimedCondition = v.InferOutput<typeof TimedConditionSchema>;

const TokenSchema = v.object({
  /** How many rounds running it has ended in searing light. */
  searedRounds: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEARED_ROUNDS)), 0),
  /** The world time up to which searing light has hurt it; null while it stands in none. */
  searedAt: v.fallback(v.nullable(v.number()), null),
  /** Whether it stood in brilliant light, or worse, when last looked at. */
  inGlare: v.fallback(v.boolean(), false),
  /** The uuids of the floor tokens of the lanterns that it set down for a combat. */
  lanternsDown: v.fallback(v.array(v.string()), []),
});
export type TokenHarmFlags = Partial<v.InferOutput<typeof TokenSchema>>;

const ActorSchema = v.object({
  /** The latest cards applied to its hit points, so that a second click does nothing. */
  applied: v.fallback(v.array(v.string()), []),
  /** Conditions that end by themselves. */
  afflictions: v.fallback(v.array(TimedConditionSchema), []),
});
export type ActorHarmFlags = Partial<v.InferOutput<typeof ActorSchema>>;

export type BurningOilFlags = { goesOut?: v.InferOutput<typeof ExpirySchema> };

export function tokenHarmFlags({ flags }: { flags: { lampbearer?: object } }): Required<TokenHarmFlags> {
  return v.parse(TokenSchema, { ...flags.lampbearer });
}

export function actorHarmFlags({ flags }: { flags: { lampbearer?: object } }): Required<ActorHarmFlags> {
  return v.parse(ActorSchema, { ...flags.lampbearer });
}

export function burningOilExpiry({ flags }: Item.Implementation): BurningOilFlags["goesOut"] {
  const goesOut = flags.lampbearer?.goesOut;
  return v.is(ExpirySchema, goesOut) ? goesOut : undefined;
}
