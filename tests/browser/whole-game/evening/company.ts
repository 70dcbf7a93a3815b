import type { Seat, Table } from "../../harness";
import { button, click } from "../../helpers/clicks";
import { openPanel } from "../../helpers/delve";
import { itemsOf } from "../../helpers/inventory";

/** `one` plays Brannoch, Wren and the torchbearer Pip; `two` plays Oriel, Sister Ide, Tamsin and the porter Hob. */
export interface Company {
  table: Table;
  gm: Seat;
  one: Seat;
  two: Seat;
}

export const PARTY = ["Pip", "Brannoch", "Wren", "Sister Ide", "Oriel", "Tamsin", "Hob"];
export const FOES = ["Goblin", "Goblin firebrand", "Giant rat"];
export const LURKER = "Shade";

/** With the torch and the lantern burning, and everyone in the place that they picked. */
export const IN_THEIR_PLACES = { illuminated: PARTY.slice(0, 5), dim: PARTY.slice(5) };

export async function torchesOf(seat: Seat, name: string) {
  return (await itemsOf(seat, name)).filter((item) => item.endsWith("Torch"));
}

/** The GM presses Next turn once for each of these faces of the exploration die. */
export async function passTurns({ table, gm }: Company, ...faces: number[]) {
  const panel = await openPanel(gm);
  for (const face of faces) {
    table.dice(face);
    await click(table, button(panel, "Next turn"));
  }
  await gm.closeWindows();
}
