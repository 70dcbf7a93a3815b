import { conditionsOf, isDefeated, setCondition } from "../../data/conditions";
import { actorHarmOf, type Affliction } from "../../data/harm-flags";
import type { Creature } from "../../data/kinds";
import { t } from "../../host/i18n";
import { tokenOf } from "../../host/world";
import { isDue, type Moment } from "../../rules/fighting/due";
import { SECOND_BURN } from "../../rules/fighting/fire";
import { postAbout, sumSection } from "../rolls/card";
import { throwDice } from "../rolls/dice";
import { changeHp } from "./hit-points";

/** Taking a condition off by hand ends it: that is how flames are beaten out. */
export function afflictionsOf(creature: Creature): Affliction[] {
  const conditions = conditionsOf(creature);
  return actorHarmOf(creature).afflictions.filter(({ condition }) => conditions.includes(condition));
}

/** Gives a condition that ends by itself, with any damage that comes with it. */
export async function afflict(creature: Creature, affliction: Affliction, damage = 0): Promise<void> {
  await changeHp(creature, "damage", damage, { afflictions: [...afflictionsOf(creature), affliction] });
  await setCondition(creature, affliction.condition, true);
}

function hasRunOut({ due, settled = false }: Affliction, moment: Moment): boolean {
  return settled || isDue(due, moment);
}

export function hasDueAfflictions(creature: Creature, moment: Moment): boolean {
  return actorHarmOf(creature).afflictions.some((each) => hasRunOut(each, moment));
}

/** Ends what has run its course. Each fire burns once more as it does. */
export async function endDueAfflictions(creature: Creature, moment: Moment): Promise<void> {
  const all = afflictionsOf(creature);
  const ending = all.filter((each) => hasRunOut(each, moment));
  const afflictions = all.filter((each) => !ending.includes(each));
  const fires = isDefeated(creature)
    ? []
    : ending.filter(({ condition, settled }) => condition === "burning" && !settled);
  const burn = fires.length > 0 ? await throwDice(fires.map(() => SECOND_BURN).join(" + ")) : null;
  // Forgotten last: if this is cut short, a condition with no record would pass for one that the GM gave.
  const settled = ending.map((each) => ({ ...each, settled: true }));
  await changeHp(creature, "damage", burn?.total ?? 0, { afflictions: [...afflictions, ...settled] });

  const lasting = new Set(afflictions.map(({ condition }) => condition));
  for (const condition of new Set(ending.map((each) => each.condition))) {
    if (!lasting.has(condition)) await setCondition(creature, condition, false);
  }
  await creature.update({ flags: { lampbearer: { afflictions } } });
  if (!burn) return;
  await postAbout(tokenOf(creature), creature, {
    title: t("LAMPBEARER.Rolls.Fire.stillBurning"),
    sections: [{ ...sumSection(burn), heading: t("LAMPBEARER.Rolls.damage") }],
    notes: lasting.has("burning") ? [] : [t("LAMPBEARER.Rolls.Fire.burntOut")],
    rolls: [burn.roll],
  });
}
