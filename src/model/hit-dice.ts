import { rollFormula } from "../host/dice";
import { hitDiceFormula, readHitDice } from "../rules/model/hit-dice";
import { isActorType } from "./document-types";

/** Sets a monster's hit points from its hit dice. With none, they stay as typed. */
export async function rollHitPoints(monster: Actor.OfType<"monster">): Promise<void> {
  const dice = readHitDice(monster.system.hitDice);
  if (!dice) return;
  const { total } = await rollFormula(hitDiceFormula(dice));
  const hp = Math.max(1, total);
  await monster.update({ system: { hp: { value: hp, max: hp } } });
}

/** Each new token of a monster gets hit points of its own, unless it brings them, as a pasted copy does. */
export async function rollHitPointsOfNewToken(token: TokenDocument.Implementation): Promise<void> {
  if (token.actorLink || !isActorType(token.actor, "monster")) return;
  if (!foundry.utils.getProperty(token.toObject(), "delta.system.hp")) await rollHitPoints(token.actor);
}
