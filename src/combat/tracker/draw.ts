import { render } from "../../host/templates";
import { currentRoundOrder } from "../groups";
import { isCombatantHidden, visibleInitiative } from "../secrecy";
import { bannerOf } from "./banner";
import { headerOf } from "./headers";
import { rowsOf, type TrackerRow } from "./rows";

/** Marks what we add to Foundry's list, so that it can be replaced without Foundry rendering again. */
const OURS = "[data-lb-added]";

interface DrawnGroup {
  kind: string;
  side: string;
  header: string;
  rows: (TrackerRow & { html: string })[];
}

interface RenderedGroups {
  banner: string;
  groups: DrawnGroup[];
}

export async function renderGroups(combat: Combat.Implementation): Promise<RenderedGroups> {
  const order = currentRoundOrder(combat);
  const shown = visibleInitiative(
    combat,
    order,
    (each) => game.user.isGM || each.isOwner || !isCombatantHidden(each),
  );
  const banner = bannerOf(combat, shown);
  const groups = shown.groups.map(async (group) => {
    const header = headerOf(group, shown);
    const look = { kind: header.isOut ? "unlit" : group.kind, side: group.side };
    const rows = rowsOf(combat, group, order.groups).map(async (row) => ({
      ...row,
      html: await render("combat/tracker-row", row),
    }));
    return {
      ...look,
      header: await render("combat/tracker-header", { ...header, ...look, member: group.members[0] }),
      rows: await Promise.all(rows),
    };
  });
  return {
    groups: await Promise.all(groups),
    banner: shown.groups.length > 0 ? await render("combat/tracker-banner", banner) : "",
  };
}

type Rows = Map<string | undefined, HTMLElement>;
const rowsByList = new WeakMap<Element, Rows>();

/** The rows that Foundry drew, with any that we have since taken off the page. */
function foundryRows(list: Element): Rows {
  const onPage = [...list.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
  const rows = rowsByList.get(list) ?? new Map(onPage.map((row) => [row.dataset.combatantId, row]));
  rowsByList.set(list, rows);
  return rows;
}

const lastDrawn = new WeakMap<Element, string>();

/** Puts Foundry's own rows under our headers. A row that no group shows is one that this user may not know of. */
export function drawGroups(list: Element, decoration: RenderedGroups): void {
  // Redrawing would cost a click or a half-typed die, so do it only for a change.
  const drawn = JSON.stringify(decoration);
  if (lastDrawn.get(list) === drawn) return;
  lastDrawn.set(list, drawn);

  const rows = foundryRows(list);
  const { scrollTop } = list;
  for (const row of rows.values()) {
    row.querySelector(OURS)?.remove();
    row.remove();
  }
  for (const added of list.querySelectorAll(OURS)) added.remove();
  list.classList.add("lb-tracker");
  list.insertAdjacentHTML("beforeend", decoration.banner);
  decoration.groups.forEach(({ kind, side, header, rows: members }, index) => {
    list.insertAdjacentHTML("beforeend", header);
    for (const { id, html, acted, surprised, mayMove } of members) {
      const row = rows.get(id);
      if (!row) continue;
      row.insertAdjacentHTML("beforeend", html);
      row.draggable = mayMove;
      Object.assign(row.dataset, { lbGroup: index, lbKind: kind, lbSide: side });
      row.classList.toggle("lb-done", acted || surprised);
      list.append(row);
    }
  });
  list.scrollTop = scrollTop;
}
