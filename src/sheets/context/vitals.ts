import { t, withSign } from "../../host/i18n";
import { options } from "../../host/options";
import { speedOf } from "../../inventory/load";
import { modifiersOf } from "../../light/creature-light";
import { armorClassLines } from "../../model/armor-class";
import { isPerson } from "../../model/document-types";
import { sumOf } from "../../rules/light/modifiers";
import { flipArmorClass } from "../../rules/model/creature";
import { formField, type FormField } from "../form/fields";
import type { SheetActor } from "./common";
import { statExplanation, modifiedStat, negated, formatPlain, type Stat } from "./stat";

/** How AC fields are shown in this world. */
export function armorClassUnit(): Pick<FormField, "unit"> {
  return options().armorClass === "descending" ? { unit: "descending" } : {};
}

function armorClassStat({ creature, token }: SheetActor): Stat & { typed: boolean } {
  const descending = options().armorClass === "descending";
  const show = (ascending: number): number => (descending ? flipArmorClass(ascending) : ascending);
  const lines = armorClassLines(creature);
  const circumstances = modifiersOf("armorClass", creature, token);
  const total = sumOf([...lines, ...circumstances]);
  const [{ cause, value } = { cause: "natural", value: 0 }, ...rest] = [...lines, ...circumstances];
  // A monster with nothing on has only its hide, so there is nothing to type over.
  const isHide = !isPerson(creature) && lines.length === 1 && cause === "natural";
  const label = t("LAMPBEARER.Sheets.armorClass");
  return {
    field: formField(creature, isHide ? "armorClass.natural" : "armorClass.typed", {
      ...armorClassUnit(),
      label,
      value: show(sumOf(lines)),
    }),
    typed: cause === "typed",
    note: t(descending ? "LAMPBEARER.Sheets.ascending" : "LAMPBEARER.Sheets.descending", {
      value: formatPlain(flipArmorClass(show(total))),
    }),
    now: circumstances.length > 0 ? formatPlain(show(total)) : undefined,
    why: statExplanation(
      isHide ? label : t(`LAMPBEARER.Model.Modifier.${cause}`),
      formatPlain(show(value)),
      descending ? negated(rest) : rest,
      formatPlain(show(total)),
    ),
  };
}

function movementStat({ creature }: SheetActor): Stat {
  const speed = speedOf(creature);
  const slowed = speed !== creature.system.movement;
  return {
    field: formField(creature, "movement"),
    note: t("LAMPBEARER.Sheets.perRound", { feet: Math.floor(speed / 3) }),
    now: slowed ? String(speed) : undefined,
    why: slowed ? t("LAMPBEARER.Sheets.overloaded") : undefined,
  };
}

interface VitalsContext {
  hp: { value: FormField; max: FormField; percent: number };
  armorClass: Stat & { typed: boolean };
  attack: Stat;
  movement: Stat;
}

export function vitalsContext(shown: SheetActor): VitalsContext {
  const { creature, token } = shown;
  const { hp, attackBonus } = creature.system;
  const attack = formField(creature, "attackBonus", {
    value: attackBonus > 0 ? `+${attackBonus}` : attackBonus,
  });
  return {
    hp: {
      value: formField(creature, "hp.value"),
      max: formField(creature, "hp.max"),
      percent: hp.max ? Math.min(100, Math.round((100 * hp.value) / hp.max)) : 0,
    },
    armorClass: armorClassStat(shown),
    attack: {
      ...modifiedStat(attack, modifiersOf("attack", creature, token), withSign),
      note: t("LAMPBEARER.Sheets.thac0", { value: flipArmorClass(attackBonus) }),
    },
    movement: movementStat(shown),
  };
}
