import { modifierOf } from "../../../data/actors";
import { isItemOf, isPerson } from "../../../data/kinds";
import { t } from "../../../host/i18n";
import { options } from "../../../host/options";
import { attackTicks } from "../../../rules/fighting/ticks";
import { isThrowable } from "../../../rules/item";
import { countedOffers, type Offer } from "../../../rules/rolls/offers";
import { modifiersOf } from "../../../scene/circumstances";
import { aimOf, aimText } from "../aim";
import { formulaOf } from "../dice";
import { chosenModifiers, isOverruled, overruleSwitch, type Plan, type Roller } from "../plan";
import { approachOf } from "./approach";
import { resolveAttack } from "./resolve";
import { armsOf, quiverOf, type Wielded } from "./weapon";

export function planAttack(roller: Roller, weapon: Wielded): Plan {
  const { creature, where, who, choices } = roller;
  const arms = armsOf(weapon);
  const aim = aimOf(roller);
  const { manner, pickers, ...approach } = approachOf(roller, arms, aim);
  const isMissile = manner === "missile" || manner === "blindShot";
  const targetIsInvisible = aim?.target?.actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE) ?? false;
  const ability = isMissile ? "dexterity" : "strength";
  const fromAbility = { cause: ability, value: modifierOf(creature.system, ability) };
  const fromWeapon = { cause: "weapon", value: arms.bonus };

  const offers: Offer[] = [
    { cause: "attackBonus", value: creature.system.attackBonus },
    fromAbility,
    fromWeapon,
    ...modifiersOf("attack", creature, where),
    ...approach.offers,
    ...attackTicks(who, { isMissile, targetIsInvisible }, options()),
  ];
  const modifiers = chosenModifiers(offers, choices);
  // Unticking a cause takes it off the damage too.
  const damageModifiers = countedOffers(
    [...(isMissile ? [] : [fromAbility]), fromWeapon, ...modifiersOf("damage", creature, where)],
    choices.ticks,
  );
  const dealsDamage = arms.damage !== "" && Roll.validate(arms.damage);
  const { stack, lack } = isMissile ? quiverOf(creature, arms) : { stack: null, lack: null };
  const hurled = isMissile && isItemOf(weapon, "weapon") && isThrowable(weapon.system) ? weapon : null;
  const isGone = !creature.items.has(weapon.id ?? "") || weapon.system.quantity === 0;
  const isPacked = isPerson(creature) && weapon.system.carried === "packed";
  const attack = formulaOf("1d20", modifiers);
  const title = t("LAMPBEARER.Rolls.Attack.title", { weapon: arms.name });
  const unreadable =
    arms.damage && !dealsDamage ? [t("LAMPBEARER.Rolls.Attack.badDamage", { damage: arms.damage })] : [];

  return {
    title,
    offers,
    pickers,
    aim: aimText(roller, aim),
    summary: dealsDamage
      ? t("LAMPBEARER.Rolls.Attack.summary", { attack, damage: formulaOf(arms.damage, damageModifiers) })
      : attack,
    notices: [
      ...approach.notices,
      ...(isPacked ? [t("LAMPBEARER.Rolls.Attack.packed", { weapon: arms.name })] : []),
      ...unreadable,
    ],
    switches: overruleSwitch(approach.isLimited),
    forbidden: isGone ? t("LAMPBEARER.Items.gone") : (lack ?? approach.forbidden),
    needsDialog: manner === "blindShot",
    verb: t(manner === "blindShot" ? "LAMPBEARER.Rolls.Attack.shootBlind" : "LAMPBEARER.Rolls.Attack.verb"),
    perform: () =>
      resolveAttack({
        roller,
        title,
        arms,
        aim,
        manner,
        modifiers,
        damageModifiers: dealsDamage ? damageModifiers : null,
        ammunition: stack,
        hurled,
        notes: [
          ...unreadable,
          ...(approach.isLimited && isOverruled(roller) ? [t("LAMPBEARER.Rolls.overruled")] : []),
        ],
      }),
  };
}
