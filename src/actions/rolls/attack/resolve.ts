import { centerOf, isHidden } from "../../../documents/tokens";
import { t } from "../../../host/i18n";
import { options } from "../../../host/options";
import { attempt } from "../../../host/refusal";
import { isStrayBlow } from "../../../rules/fighting/blind";
import { shattersLantern } from "../../../rules/fighting/fire";
import type { Modifier } from "../../../rules/modifiers";
import { damageDealt } from "../../../rules/rolls/outcomes";
import { shatterLantern, wornLantern } from "../../fire/shatter";
import { inTurn } from "../../items/in-turn";
import { useUp } from "../../items/use-up";
import type { Aim } from "../aim";
import { postRoll, sumSection, type Section } from "../card";
import { throwDice, type Thrown } from "../dice";
import type { Roller } from "../plan";
import type { Approach } from "./approach";
import { judgeAgainst, judgeAlone } from "./judgement";
import { landWeapon } from "./thrown";
import { findStray, findVictim } from "./victim";
import type { Arms } from "./weapon";

interface Attack {
  roller: Roller;
  title: string;
  arms: Arms;
  aim: Aim | null;
  manner: Approach["manner"];
  modifiers: Modifier[];
  /** Null when the weapon has no damage to roll. */
  damageModifiers: Modifier[] | null;
  ammunition: Item.OfType<"gear"> | null;
  /** The weapon itself, when it leaves the hand. */
  hurled: Item.OfType<"weapon"> | null;
  notes: string[];
}

function damageSection(damage: Thrown): Section {
  const result = String(damageDealt(damage.total));
  return { ...sumSection(damage), heading: t("LAMPBEARER.Rolls.damage"), result };
}

export async function resolveAttack(attack: Attack): Promise<void> {
  const { roller, title, arms, damageModifiers, ammunition, hurled } = attack;
  const attacker = roller.token;
  const found = await findVictim(attacker, attack);
  const thrown = await throwDice("1d20", attack.modifiers);
  const { natural, total } = thrown;
  const { hit, section } = found.victim
    ? judgeAgainst(found.victim, isHidden(found.victim) ? null : found.victim.name, thrown)
    : judgeAlone(thrown);

  const canStray = attacker && attack.manner === "blindSwing" && options().harsh;
  const stray =
    canStray && isStrayBlow(hit === true, total) ? await findStray(attacker, arms, found.victim) : null;
  const { victim, sweep } = stray ?? found;
  const lands = stray ? stray.victim !== null : hit !== false;
  const damage = lands && damageModifiers ? await throwDice(arms.damage, damageModifiers) : null;

  if (ammunition) await inTurn(() => useUp(ammunition));
  const offersShatter = victim !== null && shattersLantern(natural) && wornLantern(victim) !== undefined;
  const card = await postRoll(roller, {
    offersShatter,
    title,
    story: found.story,
    sections: [sumSection(thrown), section, ...(damage ? [damageSection(damage)] : [])],
    notes: [...(stray?.story ?? []), ...attack.notes],
    rolls: damage ? [thrown.roll, damage.roll] : [thrown.roll],
    facts: {
      attack: { natural, total },
      ...(victim && { victim: victim.uuid }),
      ...(damage && { damage: damageDealt(damage.total) }),
      ...(sweep && attacker && { sweep, attacker: attacker.uuid }),
    },
  });
  if (hurled && attacker) {
    await attempt(() => landWeapon(hurled, attacker, victim ? centerOf(victim) : attack.aim?.point));
  }
  // A victim chosen by chance, or a roll that others may not see, waits for the card's button.
  if (card && offersShatter && !found.byChance && roller.choices.mode === "public") {
    await attempt(() => shatterLantern(card));
  }
}
