import * as v from "valibot";
import { CONDITIONS } from "../rules/creature";

// Players can write these flags on what they own, and the GM's tab acts on them, so each is checked as it is read.

const MOST_SEARED_ROUNDS = 99;

const RoundSchema = v.object({ fight: v.string(), round: v.number() });
const DueSchema = v.union([RoundSchema, v.object({ fight: v.null(), time: v.number() })]);

/** `settled` marks one that has done its last harm, and whose condition has yet to be taken off. */
const AfflictionSchema = v.object({
  condition: v.picklist(CONDITIONS),
  due: DueSchema,
  settled: v.optional(v.boolean()),
});
export type Affliction = v.InferOutput<typeof AfflictionSchema>;

const TokenSchema = v.object({
  /** How many rounds running it has ended in searing light. */
  searedRounds: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_SEARED_ROUNDS)), 0),
  /** Whether it stood in brilliant light, or worse, when last looked at. */
  inGlare: v.fallback(v.boolean(), false),
  /** The uuids of the floor tokens of the lanterns that it set down for a fight. */
  lanternsDown: v.fallback(v.array(v.string()), []),
});
export type TokenHarmFlags = Partial<v.InferOutput<typeof TokenSchema>>;

const ActorSchema = v.object({
  /** The latest changes of hit points made from cards, so that none is made twice. */
  applied: v.fallback(v.array(v.string()), []),
  /** Conditions that end by themselves. */
  afflictions: v.fallback(v.array(AfflictionSchema), []),
  /** The last round for which searing light has hurt it. */
  searedIn: v.fallback(v.nullable(RoundSchema), null),
});
export type ActorHarmFlags = Partial<v.InferOutput<typeof ActorSchema>>;

export type BlazeFlags = { goesOut?: v.InferOutput<typeof DueSchema> };

export function tokenHarmOf({ flags }: TokenDocument.Implementation): Required<TokenHarmFlags> {
  return v.parse(TokenSchema, { ...flags.lampbearer });
}

export function actorHarmOf({ flags }: Actor.Implementation): Required<ActorHarmFlags> {
  return v.parse(ActorSchema, { ...flags.lampbearer });
}

export function goesOutOf({ flags }: Item.Implementation): BlazeFlags["goesOut"] {
  const goesOut = flags.lampbearer?.goesOut;
  return v.is(DueSchema, goesOut) ? goesOut : undefined;
}
