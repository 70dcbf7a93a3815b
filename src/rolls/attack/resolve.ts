import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { planAsUser } from "../../host/plan-as-user";
import type { Plan } from "../../host/plan/plan";
import { catchRefusal, refuse } from "../../host/refusal";
import { fromWorldUuid } from "../../host/world";
import { itemsToPutAway, planCarried, putAway } from "../../inventory/carry";
import { consumeOne } from "../../inventory/stacks";
import { isSecret } from "../../light/secrecy";
import { centerOf } from "../../model/tokens";
import type { Modifier } from "../../rules/light/modifiers";
import { isStrayBlow } from "../../rules/rolls/attacks";
import { shattersLantern } from "../../rules/rolls/fire";
import { damageDealt } from "../../rules/rolls/outcomes";
import type { Aim } from "../aim";
import { postRollCard, sumSection, type CardSection, type RollCard } from "../card";
import { shatterLantern, wornLantern } from "../fire/shatter";
import type { RollContext } from "../plan";
import { rollWithModifiers, type RollResult } from "../roll-result";
import type { AttackMode } from "./mode";
import { outcomeAgainst, outcomeWithoutTarget, type AttackOutcome } from "./outcome";
import { throwWeapon } from "./thrown-weapon";
import { findStray, findVictim, type VictimResult } from "./victim";
import type { AttackItem, WeaponStats } from "./weapon";

interface Attack {
  context: RollContext;
  title: string;
  weapon: WeaponStats;
  aim: Aim | null;
  manner: AttackMode["kind"];
  modifiers: Modifier[];
  /** Null when the weapon has no damage to roll. */
  damageModifiers: Modifier[] | null;
  ammunition: Item.OfType<"gear"> | null;
  /** The weapon itself, when it leaves the hand. */
  hurled: Item.OfType<"weapon"> | null;
  /** The weapon, when it has first to be taken in hand. */
  drawn: AttackItem | null;
  notes: string[];
}

function damageSection(damage: RollResult): CardSection {
  const result = String(damageDealt(damage.total));
  return { ...sumSection(damage), heading: t("LAMPBEARER.Rolls.damage"), result };
}

function breaksLantern(victim: TokenDocument.Implementation, { natural }: RollResult): boolean {
  return shattersLantern(natural) && wornLantern(victim) !== undefined;
}

/** An attack into the dark learns of the unseen only by striking them, or their lantern. */
function judge(
  aimed: VictimResult,
  thrown: RollResult,
  { manner }: Attack,
): AttackOutcome & { found: VictimResult; missed?: TokenDocument.Implementation } {
  const { victim, storyOfNobody: story } = aimed;
  if (!victim) return { ...outcomeWithoutTarget(thrown), found: aimed };
  const outcome = outcomeAgainst(victim, thrown, manner === "blindShot" ? "blind" : "players");
  if (outcome.hit || !story || !isSecret(victim) || breaksLantern(victim, thrown))
    return { ...outcome, found: aimed };
  return { ...outcomeWithoutTarget(thrown), found: { ...aimed, victim: null, story }, missed: victim };
}

export async function resolveAttack(attack: Attack): Promise<void> {
  const { context, title, weapon, damageModifiers, ammunition, hurled } = attack;
  const attacker = context.token;
  const aimed = await findVictim(attacker, attack);
  const thrown = await rollWithModifiers("1d20", attack.modifiers);
  const { natural, total } = thrown;
  const { hit, section, found, missed } = judge(aimed, thrown, attack);

  const canStray = attacker && attack.manner === "blindSwing" && options().harsh;
  const stray =
    canStray && isStrayBlow(hit === true, total) ? await findStray(attacker, weapon, aimed.victim) : null;
  const { victim, sweep } = stray ?? found;
  const lands = stray ? stray.victim !== null : hit !== false;
  const damage = lands && damageModifiers ? await rollWithModifiers(weapon.damage, damageModifiers) : null;

  const offersShatter = victim !== null && breaksLantern(victim, thrown);
  const content: RollCard = {
    offersShatter,
    title,
    story: found.story,
    sections: [sumSection(thrown), section, ...(damage ? [damageSection(damage)] : [])],
    notes: [...(stray?.story ?? []), ...attack.notes],
    rolls: damage ? [thrown.roll, damage.roll] : [thrown.roll],
    facts: {
      attack: { natural, total },
      ...(victim && { victim: victim.uuid }),
      ...(missed && { missed: missed.uuid }),
      ...(damage && { damage: damageDealt(damage.total) }),
      ...(attacker && { attacker: attacker.uuid, ...(sweep && { sweep }) }),
    },
  };

  const decide = (plan: Plan): Promise<string | undefined> => {
    if (ammunition?.system.quantity === 0)
      refuse("LAMPBEARER.Rolls.Attack.noAmmunition", { ammunition: ammunition.name });
    // The rest of a stack that one is thrown from stays where it was.
    if (attack.drawn && hurled) putAway(plan, itemsToPutAway(context.creature, hurled));
    else if (attack.drawn) planCarried(plan, attack.drawn, "held");
    if (ammunition) consumeOne(plan, ammunition);
    return postRollCard(plan, context, context.choices.mode, content);
  };
  const toward = victim ? centerOf(victim) : attack.aim?.point;
  const card = fromWorldUuid(
    await (hurled && attacker ? throwWeapon(hurled, attacker, toward, decide) : planAsUser(decide)),
  );
  // A victim chosen by chance, or a roll that others may not see, waits for the card's button.
  if (card instanceof ChatMessage && offersShatter && !found.byChance && context.choices.mode === "public") {
    await catchRefusal(() => shatterLantern(card));
  }
}
