import { openDocument } from "../table/directories";
import { onViewedLevel } from "./sources";

const DOOR_ICONS = ["door-closed", "door-open", "lock"];

function marker({ x, y }, className, label, onclick) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className,
    ariaLabel: label,
    onclick,
  });
  Object.assign(button.style, { left: `${x}px`, top: `${y}px`, fontSize: `${canvas.grid.size * 0.28}px` });
  return button;
}

function doorMarker(wall) {
  const [x0, y0, x1, y1] = wall.c;
  const middle = { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
  const sides = [-0.05, 0.05].map((step) => ({
    x: middle.x + (y1 - y0) * step,
    y: middle.y - (x1 - x0) * step,
    elevation: 0,
  }));
  if (!game.user.isGM && (wall.door !== 1 || !sides.some((side) => canvas.visibility.testVisibility(side))))
    return [];
  const button = marker(
    middle,
    `door-control fa-solid fa-${DOOR_ICONS[wall.ds]}`,
    "Door",
    () => wall.ds !== 2 && wall.update({ ds: 1 - wall.ds }),
  );
  button.oncontextmenu = () => game.user.isGM && wall.ds !== 1 && wall.update({ ds: 2 - wall.ds });
  button.dataset.wallId = wall.id;
  return button;
}

function noteMarker(note) {
  const target = note.page ?? note.entry;
  if (!target?.visible) return [];
  const button = marker(note, "map-note fa-solid fa-scroll", note.label, () => openDocument(target.uuid));
  Object.assign(button.dataset, { noteId: note.id, tooltipText: note.label });
  return button;
}

let shown = "";

/** Doors and notes are buttons over the map, replaced only when they differ so that a click is not lost. */
export function showMarkers(scene) {
  const doors = scene?.walls.filter((wall) => wall.door && onViewedLevel(wall)) ?? [];
  const buttons = [...doors.flatMap(doorMarker), ...(scene?.notes.contents.flatMap(noteMarker) ?? [])];
  const html = buttons.map(({ outerHTML }) => outerHTML).join("");
  if (html !== shown) document.querySelector("#markers").replaceChildren(...buttons);
  shown = html;
}
