import * as v from "valibot";
import { t } from "../host/i18n";
import { documentId, packUuid, SYSTEM_ID } from "../host/ids";
import { withImportLock } from "../host/locks";
import { refuse, requireGM } from "../host/refusal";
import type { DelveReport } from "./report";

const SLUG = "exploration-die";
const WithEffect = v.object({ [SYSTEM_ID]: v.object({ effect: v.string() }) });

/** One turn's roll. Every string is plain text. */
export interface ExplorationRoll {
  total: number;
  name: string;
  description: string;
  effects: string[];
}

export function registerExplorationTable(): void {
  game.settings.register(SYSTEM_ID, "explorationTable", {
    scope: "world",
    config: false,
    type: String,
    default: "",
  });
}

function worldTable(): RollTable.Implementation | undefined {
  // A copy made by 0.1.0 has an id of its own, which the setting holds.
  return (
    game.tables.get(game.settings.get(SYSTEM_ID, "explorationTable")) ?? game.tables.get(documentId(SLUG))
  );
}

/** Opens the world's own copy of the table, which it makes the first time. */
export async function editExplorationTable(): Promise<void> {
  requireGM(game.user);
  const table = await withImportLock(async () => {
    const pack = game.packs.get(`${SYSTEM_ID}.tables`) as CompendiumCollection<"RollTable">;
    return worldTable() ?? game.tables.importFromCompendium(pack, documentId(SLUG), {}, { keepId: true });
  });
  await table.sheet?.render(true);
}

/** A link to a document is left as its label. */
function plainText(html: string): string {
  const { textContent } = new DOMParser().parseFromString(html, "text/html").body;
  return textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
}

/** Rolls without drawing, so nothing is posted and no result is used up. */
export async function rollExplorationDie(turns: number): Promise<ExplorationRoll[]> {
  const table = worldTable() ?? (await fromUuid(packUuid("tables", "RollTable", SLUG)));
  if (!(table instanceof RollTable)) refuse("LAMPBEARER.Delve.Refusal.noTable");
  // A GM who empties the table wants no die.
  if (table.results.size === 0) return [];
  if (table.formula && !Roll.validate(table.formula)) {
    refuse("LAMPBEARER.Delve.Refusal.badFormula", { table: table.name, formula: table.formula });
  }
  const rolls: ExplorationRoll[] = [];
  while (rolls.length < turns) {
    const { roll, results } = await table.roll();
    rolls.push({
      total: roll.total ?? 0,
      name: results.map(({ name }) => name).join(", "),
      description: results.map(({ description }) => description).join(" "),
      effects: results.flatMap(({ flags }) => (v.is(WithEffect, flags) ? [flags[SYSTEM_ID].effect] : [])),
    });
  }
  return rolls;
}

/** One roll is told in full; several are gathered by result, with the turns on which each came up. */
export function reportDie(report: DelveReport, rolls: ExplorationRoll[], firstTurn: number): void {
  const [only] = rolls;
  if (only && rolls.length === 1) {
    const result = [only.name, plainText(only.description)].filter(Boolean).join(". ");
    report.addGMLine(t("LAMPBEARER.Delve.Die.once", { total: only.total, result }));
    return;
  }
  const turnsOf = new Map<string, number[]>();
  for (const [index, { name, description, total }] of rolls.entries()) {
    const result = name || plainText(description) || String(total);
    turnsOf.set(result, [...(turnsOf.get(result) ?? []), firstTurn + index]);
  }
  for (const [result, turns] of turnsOf) {
    const key = turns.length === 1 ? "LAMPBEARER.Delve.Die.onTurn" : "LAMPBEARER.Delve.Die.onTurns";
    report.addGMLine(t(key, { result, turns: turns.join(", ") }));
  }
}
