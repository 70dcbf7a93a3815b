import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { worldTime } from "../../host/time";
import { conditionsOf, isDefeated, setCondition } from "../../model/conditions";
import type { Creature } from "../../model/document-types";
import { tokenOf } from "../../party/location";
import { expiryAfter, hasExpired, type Expiry, type ExpiryCheck } from "../../rules/rolls/expiry";
import { SECOND_BURN } from "../../rules/rolls/fire";
import { postTokenCard, sumSection } from "../card";
import { rollWithModifiers } from "../roll-result";
import { actorHarmFlags, type TimedCondition } from "./flags";
import { changeHp } from "./hit-points";

/** Taking a condition off by hand ends it: that is how flames are beaten out. */
export function timedConditionsOf(creature: Creature): TimedCondition[] {
  const conditions = conditionsOf(creature);
  return actorHarmFlags(creature).afflictions.filter(({ condition }) => conditions.includes(condition));
}

/** Gives a condition that ends by itself, with any damage that comes with it. */
export async function addTimedCondition(
  creature: Creature,
  timed: TimedCondition,
  damage = 0,
): Promise<void> {
  await changeHp(creature, "damage", damage, { afflictions: [...timedConditionsOf(creature), timed] });
  await setCondition(creature, timed.condition, true);
}

function hasRunOut({ due: expiry, settled = false }: TimedCondition, now: ExpiryCheck): boolean {
  return settled || hasExpired(expiry, now);
}

export function hasExpiredConditions(creature: Creature, now: ExpiryCheck): boolean {
  return actorHarmFlags(creature).afflictions.some((each) => hasRunOut(each, now));
}

/** Ends what has run its course. Each fire burns once more as it does. */
export async function endExpiredConditions(creature: Creature, now: ExpiryCheck): Promise<void> {
  const all = timedConditionsOf(creature);
  const ending = all.filter((each) => hasRunOut(each, now));
  const timedConditions = all.filter((each) => !ending.includes(each));
  const fires = isDefeated(creature)
    ? []
    : ending.filter(({ condition, settled }) => condition === "burning" && !settled);
  const burn = fires.length > 0 ? await rollWithModifiers(fires.map(() => SECOND_BURN).join(" + ")) : null;
  // Forgotten last: if this is cut short, a condition with no record would pass for one that the GM gave.
  const settled = ending.map((each) => ({ ...each, settled: true }));
  await changeHp(creature, "damage", burn?.total ?? 0, { afflictions: [...timedConditions, ...settled] });

  const lasting = new Set(timedConditions.map(({ condition }) => condition));
  for (const condition of new Set(ending.map((each) => each.condition))) {
    if (!lasting.has(condition)) await setCondition(creature, condition, false);
  }
  await creature.update({ flags: { lampbearer: { afflictions: timedConditions } } });
  if (!burn) return;
  await postTokenCard(tokenOf(creature), creature, {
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

export function expiryCheckNow(ended?: ExpiryCheck["ended"]): ExpiryCheck {
  return { time: worldTime(), combats: game.combats.contents.flatMap(({ id }) => id ?? []), ended };
}
