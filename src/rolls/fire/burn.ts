import { t } from "../../host/i18n";
import type { Plan } from "../../host/plan/plan";
import { isCreature } from "../../model/document-types";
import type { Expiry } from "../../rules/rolls/expiry";
import { SECOND_BURN, THROWN_FIRES, whoBurns, type ThrownFire } from "../../rules/rolls/fire";
import { sumSection, type CardSection, type RollCard } from "../card";
import { rollCheck } from "../checks";
import { addTimedCondition } from "../harm/timed-conditions";
import { rollWithModifiers } from "../roll-result";

type CardContent = Required<Pick<RollCard, "sections" | "notes" | "rolls">>;

/** Sets tokens alight, now and once more when the fire is due. For a GM's tab. */
export async function setAlight(
  plan: Plan,
  victims: TokenDocument.Implementation[],
  fire: ThrownFire,
  expiry: Expiry,
): Promise<CardContent> {
  const content: CardContent = { sections: [], notes: [], rolls: [] };
  for (const { actor, name } of victims) {
    if (!isCreature(actor)) continue;
    const damage = await rollWithModifiers(THROWN_FIRES[fire].damage);
    addTimedCondition(plan, actor, { condition: "burning", due: expiry }, damage.total);
    content.sections.push({ ...sumSection(damage), heading: t("LAMPBEARER.Rolls.Fire.burns", { name }) });
    content.rolls.push(damage.roll);
  }
  const later = expiry.fight === null ? "LAMPBEARER.Rolls.Fire.laterByClock" : "LAMPBEARER.Rolls.Fire.later";
  if (victims.length > 0) content.notes.push(t(later, { later: SECOND_BURN }));
  return content;
}

/** The targets of a thrown fire save in order. Nothing is written yet. */
export async function rollFireSaves(
  targets: TokenDocument.Implementation[],
): Promise<CardContent & { victims: TokenDocument.Implementation[] }> {
  const sections: CardSection[] = [];
  const rolls: Roll[] = [];
  const victims = await whoBurns(targets, async (token) => {
    if (!isCreature(token.actor)) return true;
    const { success, section, roll } = await rollCheck(
      token.actor,
      { kind: "save", save: "wands" },
      { where: token },
    );
    const heading = t("LAMPBEARER.Rolls.Fire.saves", { name: token.name, goal: section.heading ?? "" });
    sections.push({ ...section, heading });
    rolls.push(roll);
    return success;
  });
  const notes = targets.slice(victims.length).map(({ name }) => t("LAMPBEARER.Rolls.Fire.spared", { name }));
  return { victims, sections, notes, rolls };
}

/** Sets alight those whom no save spared, and tells the whole of it. For a GM's tab. */
export async function burnVictims(
  plan: Plan,
  saves: CardContent & { victims: TokenDocument.Implementation[] },
  fire: ThrownFire,
  expiry: Expiry,
): Promise<CardContent> {
  const burnt = await setAlight(plan, saves.victims, fire, expiry);
  return {
    sections: [...saves.sections, ...burnt.sections],
    notes: [...saves.notes, ...burnt.notes],
    rolls: [...saves.rolls, ...burnt.rolls],
  };
}
