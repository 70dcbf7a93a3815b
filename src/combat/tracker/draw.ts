import { morph } from "../../host/morph";
import { defineTemplate, parseElement } from "../../host/templates";
import type { InitiativeGroup } from "../../rules/combat/groups";
import type { Side } from "../../rules/model/creature";
import { currentRoundOrder } from "../groups";
import { isCombatantSecret, visibleInitiative } from "../secrecy";
import { bannerOf, type TrackerBanner } from "./banner";
import { headerOf, type TrackerHeader } from "./headers";
import { rowsOf, type TrackerRow } from "./rows";

interface GroupStyle {
  kind: InitiativeGroup["kind"];
  side: Side;
}

interface RenderedGroups {
  banner: string | null;
  groups: (GroupStyle & { id: string; header: string; rows: (TrackerRow & { html: string })[] })[];
}

const renderBanner = defineTemplate<TrackerBanner>("combat/tracker-banner");
const renderHeader = defineTemplate<TrackerHeader & GroupStyle & { member?: string }>(
  "combat/tracker-header",
);
const renderRow = defineTemplate<TrackerRow>("combat/tracker-row");

export async function renderGroups(combat: Combat.Implementation): Promise<RenderedGroups> {
  const order = currentRoundOrder(combat);
  const shown = visibleInitiative(
    combat,
    order,
    (each) => game.user.isGM || each.isOwner || !isCombatantSecret(each),
  );
  const banner = bannerOf(combat, shown);
  const groups = shown.groups.map(async (group) => {
    const header = headerOf(group, shown);
    const style = { kind: header.isOut ? "unlit" : group.kind, side: group.side };
    const rows = rowsOf(combat, group, order.groups).map(async (row) => ({
      ...row,
      html: await renderRow(row),
    }));
    return {
      ...style,
      id: group.id,
      header: await renderHeader({ ...header, ...style, member: group.members[0] }),
      rows: await Promise.all(rows),
    };
  });
  return {
    groups: await Promise.all(groups),
    banner: shown.groups.length > 0 ? await renderBanner(banner) : null,
  };
}

interface ListElements {
  /** Foundry's rows by combatant id, with any that we have since taken off the page. */
  rows: Map<string | undefined, HTMLElement>;
  /** What we have added. */
  ours: Map<string, Element>;
}

const elementsByList = new WeakMap<Element, ListElements>();

function elementsOf(list: Element): ListElements {
  const rows = [...list.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
  return (
    elementsByList.get(list) ?? {
      rows: new Map(rows.map((row) => [row.dataset.combatantId, row])),
      ours: new Map(),
    }
  );
}

/** Puts Foundry's own rows under our headers. A row that no group shows is one that this user may not know of. */
export function drawGroups(list: Element, { banner, groups }: RenderedGroups): void {
  const { rows, ours: before } = elementsOf(list);
  const ours = new Map<string, Element>();
  const draw = (key: string, html: string): Element => {
    const fresh = parseElement(html);
    const element = before.get(key) ?? fresh;
    morph(element, fresh);
    ours.set(key, element);
    return element;
  };

  const wanted = banner ? [draw("banner", banner)] : [];
  groups.forEach(({ id: groupId, kind, side, header, rows: members }, index) => {
    wanted.push(draw(`${index} ${groupId}`, header));
    for (const { id, html, acted, surprised, mayMove } of members) {
      const row = rows.get(id);
      if (!row) continue;
      const added = draw(id, html);
      if (added.parentElement !== row) row.append(added);
      row.draggable = mayMove;
      Object.assign(row.dataset, { lbGroup: index, lbKind: kind, lbSide: side });
      row.classList.toggle("lb-done", acted || surprised);
      wanted.push(row);
    }
  });
  elementsByList.set(list, { rows, ours });

  for (const [key, element] of before) if (!ours.has(key)) element.remove();
  for (const row of rows.values()) if (!wanted.includes(row)) row.remove();
  list.classList.add("lb-tracker");
  // Moving an element would cost a click or a half-typed die, so do it only for a new order.
  if (
    wanted.every((element, index) => list.children[list.children.length - wanted.length + index] === element)
  )
    return;
  const { scrollTop } = list;
  list.append(...wanted);
  list.scrollTop = scrollTop;
}
