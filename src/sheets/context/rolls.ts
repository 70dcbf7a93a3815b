import { t, withSign } from "../../host/i18n";
import { modifiersOf } from "../../light/creature-light";
import { abilityModifierOf } from "../../model/actor-data";
import { isActorType, isPerson, itemsOfType, type Person } from "../../model/document-types";
import { moraleModifiersOf } from "../../rolls/checks";
import { ABILITIES, SAVES } from "../../rules/model/creature";
import { formField, selectOptionsOf, type FormField } from "../form/fields";
import type { ItemRow, SheetActor } from "./common";
import { itemSummary } from "./item-summary";
import { skillRows, type SkillRow } from "./skills";
import { modifiedStat, negated, type Stat } from "./stat";
import { armorClassUnit } from "./vitals";

interface RollsContext {
  abilities: Stat[] | null;
  skills: SkillRow[] | null;
  saves: Stat[];
  /** Morale and loyalty. */
  nerve: Stat[];
  /** A hireling's employer and wage. */
  terms: FormField[] | false;
  attacks: (ItemRow & { detail: string; packed: boolean })[];
  unarmoured: FormField | null;
}

function abilityStats({ creature, token }: SheetActor<Person>): Stat[] {
  const lines = modifiersOf("check", creature, token);
  return ABILITIES.map((key) => ({
    ...modifiedStat(
      formField(creature, `abilities.${key}`, { label: t(`LAMPBEARER.Model.Ability.${key}`) }),
      lines,
    ),
    roll: { kind: "ability", key },
    note: withSign(abilityModifierOf(creature.system, key)),
  }));
}

function saveStats({ creature, token }: SheetActor): Stat[] {
  const lines = negated(modifiersOf("save", creature, token));
  return SAVES.map((key) => ({
    ...modifiedStat(formField(creature, `saves.${key}`, { label: t(`LAMPBEARER.Model.Save.${key}`) }), lines),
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
  const choices = selectOptionsOf([["", t("LAMPBEARER.Sheets.nobody")], ...characters], employer);
  return formField(hireling, "employer", { choices });
}

function nerveStats({ creature, token }: SheetActor): Stat[] {
  const kinds = (["loyalty", "morale"] as const).filter((kind) => kind in creature.system);
  const lines = moraleModifiersOf(creature, token);
  return kinds.map((kind) => ({ ...modifiedStat(formField(creature, kind), lines), roll: { kind } }));
}

function attackRows({ creature }: SheetActor): RollsContext["attacks"] {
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
export function rollsContext(shown: SheetActor): RollsContext {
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
