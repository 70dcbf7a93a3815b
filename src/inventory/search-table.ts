import * as v from "valibot";
import { rollFormula } from "../host/dice";
import { packUuid, SYSTEM_ID } from "../host/ids";
import { refuse } from "../host/refusal";

/** A formula for how many there are, in which `@roll` is the roll on the table. */
const WithQuantity = v.object({ [SYSTEM_ID]: v.object({ quantity: v.string() }) });

export interface BodyFind {
  roll: Roll;
  item: Item.Implementation;
  quantity: number;
  /** HTML for the GM alone: what the finder does not know about it. */
  secret: string;
}

async function rollOn(table: unknown): Promise<BodyFind> {
  if (!(table instanceof RollTable)) refuse("LAMPBEARER.Inventory.Search.brokenTable");
  const { roll, results } = await table.roll({ recursive: false });
  const [result] = results;
  const found: unknown = result?.documentUuid && (await fromUuid(result.documentUuid));
  if (!result || !(found instanceof Item)) return { ...(await rollOn(found)), roll };
  const formula = v.is(WithQuantity, result.flags) ? result.flags[SYSTEM_ID].quantity : "1";
  const { total } = await rollFormula(formula, { roll: roll.total ?? 0 });
  return { roll, item: found, quantity: total, secret: result.description };
}

/** Rolls what a body has on it, following a result that names another table. Nothing is written. */
export async function rollFind(): Promise<BodyFind> {
  return rollOn(await fromUuid(packUuid("tables", "RollTable", "search-the-body")));
}
