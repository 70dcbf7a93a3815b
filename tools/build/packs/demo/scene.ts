import { documentId, SYSTEM_ID } from "../../../../src/host/ids";
import { numbered, STATS, type Document } from "../documents";
import type { Fields } from "../source";
import { BEDROCK } from "./map";
import { outline, pillarRings, sidesOf } from "./outline";
import { GRID, pixels, type Door, type Plan, type Room } from "./plan";

export const DEMO_SLUG = "undercroft";
export const MAPS = `systems/${SYSTEM_ID}/maps`;

const DOORS: Record<Door["kind"], Fields> = {
  plain: { door: 1, ds: 0 },
  locked: { door: 1, ds: 2 },
  secret: { door: 2, ds: 0 },
};
const SQUARE_GRID = 1;

function walls(rooms: Room[]): Fields[] {
  const edges = outline(
    rooms.flatMap((room) => room.shapes),
    rooms.flatMap(pillarRings),
  );
  return [
    ...rooms.flatMap((room) => room.doors).map(({ line, kind }) => ({ c: line.map(pixels), ...DOORS[kind] })),
    ...edges.flatMap(sidesOf).map((side) => ({ c: side.flat() })),
  ];
}

function glow({ at: [x, y], dim, color }: Room["glows"][number]): Fields {
  const animation = { type: "pulse", speed: 1, intensity: 2 };
  return { x: pixels(x), y: pixels(y), config: { bright: 0, dim, color, alpha: 0.5, animation } };
}

function voidRegions(room: Room): Fields[] {
  if (!room.void) return [];
  const [x, y, width, height] = room.void.map(pixels);
  const behavior = {
    name: "Void",
    type: `${SYSTEM_ID}.lightLevel`,
    system: { level: "void" },
    _stats: STATS,
  };
  return [
    {
      name: "Void",
      color: "#4b3a78",
      shapes: [{ type: "rectangle", x, y, width, height, rotation: 0, hole: false }],
      behaviors: numbered("behavior", [behavior]),
    },
  ];
}

function note([slug, room]: [string, Room], index: number): Fields {
  return {
    entryId: documentId(DEMO_SLUG),
    pageId: documentId(slug),
    x: pixels(room.note[0]),
    y: pixels(room.note[1]),
    texture: { src: `${MAPS}/key-${index + 1}.svg` },
    iconSize: 56,
  };
}

export function sceneDocument(plan: Plan, tokens: Document[]): Document {
  const rooms = Object.values(plan.rooms);
  return {
    _id: documentId(DEMO_SLUG),
    name: plan.name,
    width: pixels(plan.size[0]),
    height: pixels(plan.size[1]),
    padding: 0,
    background: { src: `${MAPS}/${DEMO_SLUG}.svg` },
    backgroundColor: BEDROCK,
    initial: { x: pixels(plan.view[0]), y: pixels(plan.view[1]), scale: 0.5 },
    grid: { type: SQUARE_GRID, size: GRID, distance: 5, units: "ft", alpha: 0.08 },
    tokenVision: true,
    environment: { darknessLevel: 0.85, globalLight: { enabled: false } },
    journal: documentId(DEMO_SLUG),
    tokens,
    walls: numbered("wall", walls(rooms)),
    lights: numbered("light", rooms.flatMap((room) => room.glows).map(glow)),
    regions: numbered("region", rooms.flatMap(voidRegions)),
    notes: numbered("note", Object.entries(plan.rooms).map(note)),
    _stats: STATS,
  };
}
