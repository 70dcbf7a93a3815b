import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distanceFrom, outline, sliverAcross } from "./outline";
import { crackedRock, pathOf, paving } from "./paving";
import { DEMO_FOLDER, pixels, type Door, type Plan, type Point, type Room } from "./plan";
import { range, seededRandom, type Random } from "./random";
import { stonework } from "./stonework";

export const BEDROCK = "#0d0b09";
const INK = "#1c1712";
/** Pixels from a wall at which the rock round it has faded into the background. */
const ROCK_FADE = 170;
/** Under the 4096 that is the widest texture on some graphics cards. Foundry stretches it over the scene. */
const PICTURE_WIDTH = 3780;

function prop(name: string, x: number, y: number, degrees = 0, scale = 1): string {
  const placed = `translate(${pixels(x)} ${pixels(y)}) rotate(${degrees.toFixed()}) scale(${scale.toFixed(2)})`;
  return `<use href="#${name}" transform="${placed}"/>`;
}

function furniture(room: Room, random: Random): string[] {
  const scattered = room.scatter.flatMap(([name, x, y, radius, count]) =>
    range(count).map(() => {
      const [angle, distance] = [random(0, 2 * Math.PI), radius * Math.sqrt(random())];
      const [dx, dy] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      return prop(name, x + dx, y + dy, random(0, 360), random(0.55, 1.25));
    }),
  );
  const pillar = room.shapes.some((shape) => "cave" in shape) ? "stalagmite" : "pillar";
  return [
    ...scattered,
    ...room.props.map((placed) => prop(...placed)),
    ...room.pillars.map((at) => prop(pillar, ...at)),
  ];
}

function door({ line }: Door): string {
  const [x0, y0, x1, y1] = line;
  const length = pixels(Math.hypot(x1 - x0, y1 - y0));
  const bands = [0.22, 0.78].map((part) => `M${length * part} -12v24`).join("");
  return (
    `<g transform="translate(${pixels(x0)} ${pixels(y0)}) rotate(${x0 === x1 ? 90 : 0})">` +
    `<rect y="-12" width="${length}" height="24" fill="#8a5a2e"/><path d="M0 0H${length}" stroke-opacity=".4"/>` +
    `<path d="${bands}" stroke="#35322f" stroke-width="9"/>` +
    `<path d="M-8-22h30v44h-30ZM${length + 8}-22h-30v44h30Z" fill="url(#stone)"/></g>`
  );
}

/** The players' picture of the dungeon. It uses no filters, which are slow to draw at this size. */
export function drawMap(plan: Plan): string {
  const random = seededRandom(2);
  const size: Point = [pixels(plan.size[0]), pixels(plan.size[1])];
  const rooms = Object.values(plan.rooms);
  const shapes = rooms.flatMap((room) => room.shapes);
  const doors = rooms.flatMap((room) => room.doors);
  const secretDoors = doors.filter(({ kind }) => kind === "secret");
  const floor = outline(shapes, secretDoors.map(sliverAcross));
  const built = outline(shapes.filter((shape) => !("cave" in shape)));
  const fromWall = distanceFrom(floor);
  const fromCave = distanceFrom(outline(shapes.filter((shape) => "cave" in shape)));
  const rockLightness = (point: Point): number | null =>
    fromWall(point) < ROCK_FADE ? 5 + 19 * (1 - fromWall(point) / ROCK_FADE) : null;
  const fromBuilt = distanceFrom(built);
  const isNatural = (point: Point): boolean => fromCave(point) < fromBuilt(point);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PICTURE_WIDTH}" height="${Math.round((PICTURE_WIDTH * size[1]) / size[0])}" viewBox="0 0 ${size.join(" ")}" stroke-linejoin="round">`,
    /<defs>.*<\/defs>/s.exec(readFileSync(join(DEMO_FOLDER, "props.svg"), "utf8"))?.[0],
    `<defs><path id="floor" d="${pathOf(floor)}"/><path id="built" d="${pathOf(built)}"/></defs>`,
    `<clipPath id="inside"><use href="#floor"/></clipPath>`,
    `<rect width="100%" height="100%" fill="${BEDROCK}"/>`,
    `<g stroke="${BEDROCK}" stroke-width="6">${crackedRock(size, 52, rockLightness, random)}</g>`,
    `<g clip-path="url(#inside)"><use href="#floor" fill="#615a4f"/>`,
    `<g stroke="#3a342c" stroke-opacity=".45" stroke-width="3">`,
    crackedRock(size, 68, (point) => (fromCave(point) < 380 ? 37 : null), random),
    `</g><use href="#built" fill="#3a342c"/>${paving(shapes, random)}`,
    ...[160, 134, 110, 88, 68, 50].map(
      (width) =>
        `<use href="#floor" fill="none" stroke="#120d08" stroke-opacity=".09" stroke-width="${width}"/>`,
    ),
    `<g stroke="${INK}" stroke-width="3">${rooms.flatMap((room) => furniture(room, random)).join("")}</g></g>`,
    `<g stroke="${INK}" stroke-width="3">${stonework(floor, secretDoors, isNatural, random)}`,
    ...doors.filter(({ kind }) => kind !== "secret").map(door),
    `</g></svg>`,
  ].join("");
}

/** The numbered disc of a map note. */
export function drawKey(number: number): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">` +
    `<circle cx="64" cy="64" r="58" fill="#f1e6d2" stroke="${INK}" stroke-width="8"/>` +
    `<text x="64" y="88" text-anchor="middle" font-family="Georgia, serif" font-size="68" font-weight="bold" fill="${INK}">${number}</text></svg>`
  );
}
