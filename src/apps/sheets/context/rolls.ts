import { moraleModifiersOf } from "../../../actions/rolls/checks";
import { modifierOf } from "../../../data/actors";
import { isActorOf, isPerson, itemsOfType, type Person } from "../../../data/kinds";
import { t, withSign } from "../../../host/i18n";
import { ABILITIES, SAVES } from "../../../rules/creature";
import { modifiersOf } from "../../../scene/circumstances";
import { choicesOf, fieldOf, type Field } from "../editing/fields";
import { detailOf } from "./detail";
import type { Shown } from "./shown";
import { skillRows } from "./skills";
import { reversed, shifted, type Stat } from "./stat";
import { armorClassUnit } from "./vitals";

function abilityStats({ creature, token }: Shown<Person>): Stat[] {
  const lines = modifiersOf("check", creature, token);
  return ABILITIES.map((key) => ({
    ...shifted(fieldOf(creature, `abilities.${key}`, { label: t(`LAMPBEARER.Ability.${key}`) }), lines),
    roll: { kind: "ability", key },
    note: withSign(modifierOf(creature.system, key)),
  }));
}

function saveStats({ creature, token }: Shown): Stat[] {
  const lines = reversed(modifiersOf("save", creature, token));
  return SAVES.map((key) => ({
    ...shifted(fieldOf(creature, `saves.${key}`, { label: t(`LAMPBEARER.Save.${key}`) }), lines),
    roll: { kind: "save", key },
  }));
}

function employerField(hireling: Actor.OfType<"hireling">): Field {
  const { employer } = hireling.system;
  const characters = game.actors
    .filter(
      (actor) =>
        isActorOf(actor, "character") && (actor.visible || actor.hasPlayerOwner || actor.id === employer),
    )
    .map(({ id, name }) => [id ?? "", name] as const);
  const choices = choicesOf([["", t("LAMPBEARER.Sheet.nobody")], ...characters], employer);
  return fieldOf(hireling, "employer", { choices });
}

function nerveStats({ creature, token }: Shown): Stat[] {
  const kinds = (["loyalty", "morale"] as const).filter((kind) => kind in creature.system);
  const lines = moraleModifiersOf(creature, token);
  return kinds.map((kind) => ({ ...shifted(fieldOf(creature, kind), lines), roll: { kind } }));
}

function attackRows({ creature }: Shown): object[] {
  const isReady = ({ system }: Item.OfType<"weapon" | "lamp">): boolean => system.carried === "held";
  const torches = itemsOfType(creature, "lamp").filter(({ system }) => system.damage && system.isBurning());
  return [...itemsOfType(creature, "weapon"), ...torches]
    .filter(({ system }) => system.quantity > 0)
    .sort((a, b) => Number(isReady(b)) - Number(isReady(a)) || a.sort - b.sort)
    .map((weapon) => ({
      id: weapon.id,
      name: weapon.name,
      img: weapon.img,
      detail: weapon.type === "lamp" ? weapon.system.damage : detailOf(weapon),
      packed: isPerson(creature) && !isReady(weapon),
    }));
}

/** Everything that is rolled. */
export function rollsContext(shown: Shown): object {
  const { creature, token } = shown;
  const person = isPerson(creature) ? { creature, token } : null;
  return {
    abilities: person && abilityStats(person),
    skills: person && skillRows(person),
    saves: saveStats(shown),
    nerve: nerveStats(shown),
    terms: isActorOf(creature, "hireling") && [employerField(creature), fieldOf(creature, "wage")],
    attacks: attackRows(shown),
    unarmoured: person && fieldOf(creature, "armorClass.natural", armorClassUnit()),
  };
}
