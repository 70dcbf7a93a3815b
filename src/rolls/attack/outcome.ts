import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { armorClassBreakdown, modifiersOf } from "../../light/creature-light";
import { illuminationOf } from "../../light/illumination";
import { isNameless, publicName } from "../../light/secrecy";
import { isCreature } from "../../model/document-types";
import { sumOf } from "../../rules/light/modifiers";
import { flipArmorClass } from "../../rules/model/creature";
import { attackHits } from "../../rules/rolls/outcomes";
import { formatNumber, modifierLine, type CardSection } from "../card";

interface AttackRoll {
  natural: number;
  total: number;
}

export interface AttackOutcome {
  /** Null when there is no AC to judge by. */
  hit: boolean | null;
  section: CardSection;
}

function isDescending(): boolean {
  return options().armorClass === "descending";
}

function armorClassText(ascending: number): string {
  return formatNumber(isDescending() ? flipArmorClass(ascending) : ascending);
}

function verdictFor(hit: boolean, natural: number): Pick<CardSection, "verdict" | "tone"> {
  const outcome = natural === 20 ? "natural20" : natural === 1 ? "natural1" : hit ? "hit" : "miss";
  return { verdict: t(`LAMPBEARER.Rolls.Outcome.${outcome}`), tone: hit ? "good" : "bad" };
}

/** With nobody to judge it against, an attack says what AC it would hit. */
export function outcomeWithoutTarget({ natural, total }: AttackRoll): AttackOutcome {
  if (natural === 1 || natural === 20) {
    return { hit: natural === 20, section: { lines: [], ...verdictFor(natural === 20, natural) } };
  }
  const verdict = t("LAMPBEARER.Rolls.Attack.hitsUpTo", { armorClass: armorClassText(total) });
  return { hit: null, section: { lines: [], verdict } };
}

/** Against the victim's AC in its own light. Players are told no AC of one whom they cannot make out. */
export function outcomeAgainst(
  victim: TokenDocument.Implementation,
  attack: AttackRoll,
  reader: "gm" | "players" | "blind",
): AttackOutcome {
  const { actor } = victim;
  if (!isCreature(actor)) return outcomeWithoutTarget(attack);
  const armorClass = sumOf(armorClassBreakdown(actor, victim));
  const hit = attackHits(attack.natural, attack.total, armorClass);
  const verdict = verdictFor(hit, attack.natural);
  const name = reader === "gm" ? victim.name : publicName(victim);
  if (
    reader !== "gm" &&
    (isNameless(victim) || (reader === "blind" && illuminationOf(victim).exposure === "dark"))
  ) {
    const heading = t("LAMPBEARER.Rolls.Attack.against", { name });
    return { hit, section: { heading, lines: [], ...verdict } };
  }
  const changes = modifiersOf("armorClass", actor, victim);
  const usual = {
    value: armorClassText(armorClass - sumOf(changes)),
    label: t("LAMPBEARER.Rolls.Attack.usualAC"),
  };
  const lines = changes.map(({ cause, value }) =>
    modifierLine({ cause, value: isDescending() ? -value : value }),
  );
  return {
    hit,
    section: {
      heading: t("LAMPBEARER.Rolls.Attack.against", { name }),
      lines: lines.length > 0 ? [usual, ...lines] : [],
      result: t("LAMPBEARER.Rolls.Attack.armorClass", { armorClass: armorClassText(armorClass) }),
      ...verdict,
    },
  };
}
