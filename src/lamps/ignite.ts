import { rollDie } from "../host/dice";
import { t } from "../host/i18n";
import type { Plan } from "../host/plan/plan";
import { postCard } from "../host/post-card";
import { refuse } from "../host/refusal";
import { defineTemplate } from "../host/templates";
import { isSecret } from "../light/secrecy";
import { gearWithUse, isPerson, itemsOfType, type LampItem } from "../model/document-types";
import { combatantsInStartedCombats } from "../model/tokens";
import { tokensWithinReach } from "../model/walls";
import { tokenOf } from "../party/location";

/** Whether an open flame burns on this token or within its reach. */
export function hasOpenFlame(token: TokenDocument.Implementation): boolean {
  return [token, ...tokensWithinReach(token)]
    .flatMap(({ actor }) => itemsOfType(actor, "lamp"))
    .some(({ system }) => system.openFlame && system.isBurning());
}

const TINDERBOX_PIPS = 2;
const renderTinderbox = defineTemplate<{ text: string }>("lamps/tinderbox");

function combatTokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const token = tokenOf(actor);
  return combatantsInStartedCombats().some((combatant) => combatant.token === token) ? token : null;
}

/** Whether a lamp catches: always outside a combat or from an open flame, and otherwise by a tinderbox's luck. */
export async function rollToIgnite(
  plan: Plan,
  lamp: LampItem,
  bearer: Actor.Implementation,
): Promise<boolean> {
  const token = isPerson(bearer) ? combatTokenOf(bearer) : null;
  if (!token || hasOpenFlame(token)) return true;
  if (gearWithUse(bearer, "tinderbox").length === 0)
    refuse("LAMPBEARER.Lamps.noFlame", { name: bearer.name });
  const roll = await rollDie(6);
  const caught = roll <= TINDERBOX_PIPS;
  const words = { name: token.name, item: lamp.name, roll, pips: TINDERBOX_PIPS };
  const card = { text: t(caught ? "LAMPBEARER.Lamps.caught" : "LAMPBEARER.Lamps.notCaught", words) };
  await postCard(plan, { template: renderTinderbox, [isSecret(token) ? "gm" : "public"]: card });
  return caught;
}
