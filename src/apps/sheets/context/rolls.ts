import { moraleModifiersOf } from "../../../actions/rolls/checks";
import { abilityModifierOf } from "../../../data/actors";
import { isActorType, isPerson, itemsOfType, type Person } from "../../../data/kinds";
import { t, withSign } from "../../../host/i18n";
import { ABILITIES, SAVES } from "../../../rules/creature";
import { modifiersOf } from "../../../scene/circumstances";
import { selectOptionsOf, formField, type FormField } from "../editing/fields";
import { itemSummary } from "./detail";
import type { SheetActor } from "./shown";
import { skillRows } from "./skills";
import { negated, modifiedStat, type Stat } from "./stat";
import { armorClassUnit } from "./vitals";

function abilityStats({ creature, token }: SheetActor<Person>): Stat[] {
  const lines = modifiersOf("check", creature, token);
  return ABILITIES.map((key) => ({
    ...modifiedStat(
      formField(creature, `abilities.${key}`, { label: t(`LAMPBEARER.Ability.${key}`) }),
      lines,
    ),
    roll: { kind: "ability", key },
    note: withSign(abilityModifierOf(creature.system, key)),
  }));
}

function saveStats({ creature, token }: SheetActor): Stat[] {
  const lines = negated(modifiersOf("save", creature, token));
  return SAVES.map((key) => ({
    ...modifiedStat(formField(creature, `saves.${key}`, { label: t(`LAMPBEARER.Save.${key}`) }), lines),
    roll: { kind: "save", key },
  }));
}

function employerField(hireling: Actor.OfType<"hireling">): FormField {
  const { employer } = hireling.system;
  const characters = game.actors
    .filter(
      (actor) =>
        isActorType(actor, "character") && (actor.visible || actor.hasPlayerOwner || actor.id === employer),
    )
    .map(({ id, name }) => [id ?? "", name] as const);
  const choices = selectOptionsOf([["", t("LAMPBEARER.Sheet.nobody")], ...characters], employer);
  return formField(hireling, "employer", { choices });
}

function nerveStats({ creature, token }: SheetActor): Stat[] {
  const kinds = (["loyalty", "morale"] as const).filter((kind) => kind in creature.system);
  const lines = moraleModifiersOf(creature, token);
  return kinds.map((kind) => ({ ...modifiedStat(formField(creature, kind), lines), roll: { kind } }));
}

function attackRows({ creature }: SheetActor): object[] {
  const isReady = ({ system }: Item.OfType<"weapon" | "lamp">): boolean => system.carried === "held";
  const torches = itemsOfType(creature, "lamp").filter(({ system }) => system.damage && system.isBurning());
  return [...itemsOfType(creature, "weapon"), ...torches]
    .filter(({ system }) => system.quantity > 0)
    .sort((a, b) => Number(isReady(b)) - Number(isReady(a)) || a.sort - b.sort)
    .map((weapon) => ({
      id: weapon.id,
      name: weapon.name,
      img: weapon.img,
      detail: weapon.type === "lamp" ? weapon.system.damage : itemSummary(weapon),
      packed: isPerson(creature) && !isReady(weapon),
    }));
}

/** Everything that is rolled. */
export function rollsContext(shown: SheetActor): object {
  const { creature, token } = shown;
  const person = isPerson(creature) ? { creature, token } : null;
  return {
    abilities: person && abilityStats(person),
    skills: person && skillRows(person),
    saves: saveStats(shown),
    nerve: nerveStats(shown),
    terms: isActorType(creature, "hireling") && [employerField(creature), formField(creature, "wage")],
    attacks: attackRows(shown),
    unarmoured: person && formField(creature, "armorClass.natural", armorClassUnit()),
  };
}
