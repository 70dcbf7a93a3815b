import { catchRefusal } from "../../host/refusal";
import { moveInGroup } from "../reorder";

const MOVABLE = '[data-combatant-id][draggable="true"]';

function rowAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(MOVABLE) : null;
}

/** Lets rows be put in order within their group, by dragging or by the arrow keys on a row's grip. */
export function activateReordering(frame: HTMLElement, viewed: () => Combat.Implementation | null): void {
  // Not the element, which a render may replace in mid-drag.
  let dragged: DOMStringMap | null = null;

  const move = (id: string | undefined, beside: HTMLElement, after: boolean): void => {
    const combatant = viewed()?.combatants.get(id ?? "");
    if (combatant) void catchRefusal(() => moveInGroup(combatant, beside.dataset.combatantId ?? "", after));
  };
  const dropAt = (event: DragEvent): { row: HTMLElement; after: boolean } | null => {
    const row = rowAt(event);
    if (!row || !dragged || row.dataset.lbGroup !== dragged.lbGroup) return null;
    if (row.dataset.combatantId === dragged.combatantId) return null;
    // The dragged row takes the place of the one it is dropped on.
    const rows = [...frame.querySelectorAll<HTMLElement>(MOVABLE)].map(({ dataset }) => dataset.combatantId);
    return { row, after: rows.indexOf(row.dataset.combatantId) > rows.indexOf(dragged.combatantId) };
  };
  const unmark = (): void => {
    for (const row of frame.querySelectorAll<HTMLElement>("[data-lb-drop]")) delete row.dataset.lbDrop;
  };

  frame.addEventListener("dragstart", (event) => {
    const row = rowAt(event);
    dragged = row && { ...row.dataset };
    // Firefox starts no drag without data.
    if (row) event.dataTransfer?.setData("application/x-lampbearer-row", "");
  });
  frame.addEventListener("dragover", (event) => {
    unmark();
    const drop = dropAt(event);
    if (!drop) return;
    event.preventDefault();
    drop.row.dataset.lbDrop = drop.after ? "after" : "before";
  });
  frame.addEventListener("drop", (event) => {
    const drop = dropAt(event);
    if (!drop) return;
    event.preventDefault();
    move(dragged?.combatantId, drop.row, drop.after);
  });
  frame.addEventListener("dragend", () => {
    dragged = null;
    unmark();
  });
  frame.addEventListener("keydown", (event) => {
    const row = event.target instanceof Element && event.target.matches(".lb-grip") ? rowAt(event) : null;
    if (!row || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    // Foundry would pan the map or move the selected token.
    event.preventDefault();
    event.stopPropagation();
    const after = event.key === "ArrowDown";
    const neighbour = after ? row.nextElementSibling : row.previousElementSibling;
    if (neighbour instanceof HTMLElement && neighbour.matches(MOVABLE))
      move(row.dataset.combatantId, neighbour, after);
  });
}
