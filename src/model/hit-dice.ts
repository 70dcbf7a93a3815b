import { rollFormula } from "../host/dice";
import { averageHitPoints, hitDiceFormula, readHitDice, standsForHitDice } from "../rules/model/hit-dice";
import { isActorType } from "./document-types";

const { getProperty, setProperty } = foundry.utils;

type Monster = Actor.OfType<"monster">;

/** Whether each new token rolls hit points of its own, or has those on the sheet. */
export function rollsHitPoints({ system }: Monster): boolean {
  const dice = readHitDice(system.hitDice);
  return dice !== null && (system.rollsHitPoints ?? standsForHitDice(system.hp.max, dice));
}

/** Sets a monster's hit points from its hit dice. With none, they stay as typed. */
export async function rollHitPoints(monster: Monster): Promise<void> {
  const dice = readHitDice(monster.system.hitDice);
  if (!dice) return;
  const { total } = await rollFormula(hitDiceFormula(dice));
  const hp = Math.max(1, total);
  await monster.update({ system: { hp: { value: hp, max: hp }, rollsHitPoints: rollsHitPoints(monster) } });
}

/** Before a monster is created: hit points that a macro gives are meant, unless they are just the dice's average. */
export function keepGivenHitPoints(monster: Monster, data: object): void {
  const dice = readHitDice(monster.system.hitDice);
  const isGiven = getProperty(data, "system.hp.max") !== undefined && monster.system.rollsHitPoints === null;
  if (dice && isGiven && monster.system.hp.max !== averageHitPoints(dice))
    monster.updateSource({ system: { rollsHitPoints: false } });
}

/** Before an update is sent: hit points that someone sets are meant, and new hit dice change nothing else. */
export function keepTypedHitPoints(monster: Monster, changes: object): void {
  if (monster.isToken || getProperty(changes, "system.rollsHitPoints") !== undefined) return;
  const isChanged = (path: string): boolean =>
    ![undefined, getProperty(monster._source, path)].includes(getProperty(changes, path));
  if (isChanged("system.hp.value") || isChanged("system.hp.max")) {
    setProperty(changes, "system.rollsHitPoints", false);
    // The sheet's two boxes are one figure, which every new token starts at.
    const { value, max } = monster.system.hp;
    if (!isChanged("system.hp.value") && value === max)
      setProperty(changes, "system.hp.value", getProperty(changes, "system.hp.max"));
    else if (!isChanged("system.hp.max") && Number(getProperty(changes, "system.hp.value")) > max)
      setProperty(changes, "system.hp.max", getProperty(changes, "system.hp.value"));
  } else if (isChanged("system.hitDice") && monster.system.hitDice) {
    setProperty(changes, "system.rollsHitPoints", rollsHitPoints(monster));
  }
}

/** A token that brings its hit points, as a pasted copy does, keeps them. */
export async function rollHitPointsOfNewToken(token: TokenDocument.Implementation): Promise<void> {
  if (token.actorLink || !isActorType(token.actor, "monster") || !rollsHitPoints(token.actor)) return;
  if (!getProperty(token.toObject(), "delta.system.hp")) await rollHitPoints(token.actor);
}
