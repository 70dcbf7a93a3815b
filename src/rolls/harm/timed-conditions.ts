import { t } from "../../host/i18n";
import { options } from "../../host/options";
import type { Plan } from "../../host/plan/plan";
import { worldTime } from "../../host/time";
import { conditionsOf, isDefeated, setCondition } from "../../model/conditions";
import type { Creature } from "../../model/document-types";
import { placeOf } from "../../party/location";
import { expiryAfter, hasExpired, type Expiry, type ExpiryCheck } from "../../rules/rolls/expiry";
import { SECOND_BURN } from "../../rules/rolls/fire";
import { postTokenCard, sumSection } from "../card";
import { rollWithModifiers } from "../roll-result";
import { actorHarmFlags, type TimedCondition } from "./flags";
import { changeHp } from "./hit-points";

/** Taking a condition off by hand ends it: that is how flames are beaten out. */
export function timedConditionsOf(plan: Plan, creature: Creature): TimedCondition[] {
  const stored = actorHarmFlags(creature).afflictions.map((each) => JSON.stringify(each));
  const conditions = conditionsOf(creature);
  const isInForce = (each: TimedCondition): boolean =>
    conditions.includes(each.condition) || !stored.includes(JSON.stringify(each));
  return actorHarmFlags(plan.dataOf(creature)).afflictions.filter(isInForce);
}

/** Gives a condition that ends by itself, with any damage that comes with it. */
export function addTimedCondition(plan: Plan, creature: Creature, timed: TimedCondition, damage = 0): void {
  changeHp(plan, creature, "damage", damage, { afflictions: [...timedConditionsOf(plan, creature), timed] });
  setCondition(plan, creature, timed.condition, true);
}

function hasRunOut({ due, settled = false }: TimedCondition, now: ExpiryCheck): boolean {
  return settled || hasExpired(due, now);
}

export function hasExpiredConditions(creature: Creature, now: ExpiryCheck): boolean {
  return actorHarmFlags(creature).afflictions.some((each) => hasRunOut(each, now));
}

/** Ends what has run its course, with any that is given as `untimed`. Each fire burns once more as it does. */
export async function endExpiredConditions(
  plan: Plan,
  creature: Creature,
  now: ExpiryCheck,
  untimed: TimedCondition[] = [],
): Promise<void> {
  const all = [...timedConditionsOf(plan, creature), ...untimed];
  const ending = all.filter((each) => hasRunOut(each, now));
  const afflictions = all.filter((each) => !ending.includes(each));
  const fires = isDefeated(creature)
    ? []
    : ending.filter(({ condition, settled }) => condition === "burning" && !settled);
  const burn = fires.length > 0 ? await rollWithModifiers(fires.map(() => SECOND_BURN).join(" + ")) : null;
  changeHp(plan, creature, "damage", burn?.total ?? 0, { afflictions });
  const lasting = new Set(afflictions.map(({ condition }) => condition));
  for (const condition of new Set(ending.map((each) => each.condition))) {
    if (!lasting.has(condition)) setCondition(plan, creature, condition, false);
  }
  if (!burn) return;
  await postTokenCard(plan, placeOf(creature), creature, {
    title: t("LAMPBEARER.Rolls.Fire.stillBurning"),
    sections: [{ ...sumSection(burn), heading: t("LAMPBEARER.Rolls.damage") }],
    notes: lasting.has("burning") ? [] : [t("LAMPBEARER.Rolls.Fire.burntOut")],
    rolls: [burn.roll],
  });
}

/** The combat that a token is in or, failing that, one going on around it. */
function fightAround(token: TokenDocument.Implementation): Combat.Implementation | undefined {
  const combats = game.combats.filter((combat) => combat.round > 0);
  return (
    combats.find(({ combatants }) => combatants.some((each) => each.token === token)) ??
    combats.find(({ combatants }) => combatants.some((each) => each.token?.parent === token.parent))
  );
}

export function expiryInRounds(rounds: number, token: TokenDocument.Implementation): Expiry {
  const combat = fightAround(token);
  const clock = { time: worldTime(), roundSeconds: options().roundSeconds };
  return expiryAfter(rounds, combat?.id ? { id: combat.id, round: combat.round } : null, clock);
}
