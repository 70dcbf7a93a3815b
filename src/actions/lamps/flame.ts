import { itemsOfType, type LampItem } from "../../data/kinds";
import { tokensWithinReach } from "../../documents/reach";
import { rollDie } from "../../host/dice";
import { goesOutWhenStruck, isPortable } from "../../rules/lamp";

/** Tests a lamp that is dropped or struck by wind. Resolves to whether it went out. */
export async function rollToBlowOut(lamp: LampItem): Promise<boolean> {
  const { kind } = lamp.system;
  if (!isPortable(kind) || !lamp.system.isBurning() || !goesOutWhenStruck(kind, await rollDie(6)))
    return false;
  await lamp.update({ system: lamp.system.snuffData() });
  return true;
}

/** Whether an open flame burns on this token or within its reach. */
export function hasOpenFlame(token: TokenDocument.Implementation): boolean {
  return [token, ...tokensWithinReach(token)]
    .flatMap(({ actor }) => itemsOfType(actor, "lamp"))
    .some(({ system }) => system.openFlame && system.isBurning());
}
