import { isCreature } from "../../data/kinds";
import { t } from "../../host/i18n";
import type { Due } from "../../rules/fighting/due";
import { FIRES, SECOND_BURN, whoBurns, type Fire } from "../../rules/fighting/fire";
import { afflict } from "../harm/afflictions";
import { sumSection, type RollCard, type Section } from "../rolls/card";
import { rollCheck } from "../rolls/checks";
import { throwDice } from "../rolls/dice";

type Token = TokenDocument.Implementation;
type Telling = Required<Pick<RollCard, "sections" | "notes" | "rolls">>;

/** Sets tokens alight, now and once more when the fire is due. For a GM's tab. */
export async function setAlight(victims: Token[], fire: Fire, due: Due): Promise<Telling> {
  const telling: Telling = { sections: [], notes: [], rolls: [] };
  for (const { actor, name } of victims) {
    if (!isCreature(actor)) continue;
    const damage = await throwDice(FIRES[fire].damage);
    await afflict(actor, { condition: "burning", due }, damage.total);
    telling.sections.push({ ...sumSection(damage), heading: t("LAMPBEARER.Rolls.Fire.burns", { name }) });
    telling.rolls.push(damage.roll);
  }
  const later = due.fight === null ? "LAMPBEARER.Rolls.Fire.laterByClock" : "LAMPBEARER.Rolls.Fire.later";
  if (victims.length > 0) telling.notes.push(t(later, { later: SECOND_BURN }));
  return telling;
}

/** The targets of a thrown fire save in order. Nothing is written yet. */
export async function rollSaves(targets: Token[]): Promise<Telling & { victims: Token[] }> {
  const sections: Section[] = [];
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
export async function splash(saves: Telling & { victims: Token[] }, fire: Fire, due: Due): Promise<Telling> {
  const burnt = await setAlight(saves.victims, fire, due);
  return {
    sections: [...saves.sections, ...burnt.sections],
    notes: [...saves.notes, ...burnt.notes],
    rolls: [...saves.rolls, ...burnt.rolls],
  };
}
