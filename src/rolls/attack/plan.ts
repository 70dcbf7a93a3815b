import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { modifiersOf } from "../../light/creature-light";
import { abilityModifierOf } from "../../model/actor-data";
import { isItemType } from "../../model/document-types";
import { DAMAGE_LIMITS, isExcessiveDamage } from "../../rules/model/damage";
import { isThrowable } from "../../rules/model/item";
import { optionalAttackModifiers } from "../../rules/rolls/attacks";
import { activeModifiers, type RollModifier } from "../../rules/rolls/roll-modifiers";
import { aimOf, aimText } from "../aim";
import {
  chosenModifiers,
  isOverruled,
  overruleCheckbox,
  whyCannotAct,
  type RollContext,
  type RollPlan,
} from "../plan";
import { formulaOf } from "../roll-result";
import { attackModeOf } from "./mode";
import { resolveAttack } from "./resolve";
import { ammunitionOf, drawingOf, weaponStatsOf, type AttackItem } from "./weapon";

export function planAttack(context: RollContext, weapon: AttackItem): RollPlan {
  const { creature, where, who, choices } = context;
  const stats = weaponStatsOf(weapon);
  const aim = aimOf(context);
  const { kind: manner, selects, ...mode } = attackModeOf(context, stats, aim);
  const isMissile = manner === "missile" || manner === "blindShot";
  const targetIsInvisible = aim?.target?.actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE) ?? false;
  const ability = isMissile ? "dexterity" : "strength";
  const fromAbility = { cause: ability, value: abilityModifierOf(creature.system, ability) };
  const fromWeapon = { cause: "weapon", value: stats.bonus };

  const available: RollModifier[] = [
    { cause: "attackBonus", value: creature.system.attackBonus },
    fromAbility,
    fromWeapon,
    ...modifiersOf("attack", creature, where),
    ...mode.available,
    ...optionalAttackModifiers(who, { isMissile, targetIsInvisible }, options()),
  ];
  const modifiers = chosenModifiers(available, choices);
  // Unticking a cause takes it off the damage too.
  const damageModifiers = activeModifiers(
    [...(isMissile ? [] : [fromAbility]), fromWeapon, ...modifiersOf("damage", creature, where)],
    choices.checked,
  );
  const dealsDamage = stats.damage !== "";
  const { stack, lack } = isMissile ? ammunitionOf(creature, stats) : { stack: null, lack: null };
  const hurled = isMissile && isItemType(weapon, "weapon") && isThrowable(weapon.system) ? weapon : null;
  const isGone = !creature.items.has(weapon.id ?? "") || weapon.system.quantity === 0;
  const drawing = drawingOf(creature, weapon);
  const objection = whyCannotAct(context) ?? drawing.objection ?? mode.objection;
  const isLimited = mode.isLimited || objection !== null;
  // A weapon stored before there was a limit may be past it.
  const excess = isExcessiveDamage(stats.damage)
    ? t("LAMPBEARER.Model.Invalid.excessiveDamage", { typed: stats.damage, ...DAMAGE_LIMITS })
    : null;
  const attack = formulaOf("1d20", modifiers);
  const title = t("LAMPBEARER.Rolls.Attack.title", { weapon: stats.name });

  return {
    title,
    available,
    selects,
    aim: aimText(context, aim),
    summary: dealsDamage
      ? t("LAMPBEARER.Rolls.Attack.summary", { attack, damage: formulaOf(stats.damage, damageModifiers) })
      : attack,
    notices: [...mode.notices, ...drawing.notices],
    switches: overruleCheckbox(isLimited),
    forbidden: isGone
      ? t("LAMPBEARER.Inventory.gone")
      : (excess ?? lack ?? (isOverruled(context) ? null : objection)),
    needsDialog: manner === "blindShot",
    verb: t(manner === "blindShot" ? "LAMPBEARER.Rolls.Attack.shootBlind" : "LAMPBEARER.Rolls.Attack.verb"),
    perform: () =>
      resolveAttack({
        context,
        title,
        weapon: stats,
        aim,
        manner,
        modifiers,
        damageModifiers: dealsDamage ? damageModifiers : null,
        ammunition: stack,
        hurled,
        drawn: drawing.notices.length > 0 ? weapon : null,
        notes: isLimited && isOverruled(context) ? [t("LAMPBEARER.Rolls.overruled")] : [],
      }),
  };
}
