import type { Chance } from "./chance";
import { distance, least, type Point } from "./geometry";
import type { Layout } from "./layout";
import { meander, type Station } from "./meander";
import { distanceToEdge } from "./sheet";
import { indexPoints } from "./nearby";

const REACH_LENGTH = 11;
const CHOICES = 6;
const STRAIGHT = 7;

/**
 * From one side of the sheet to the other by way of corners and caves, heedless of solid sections.
 * It prefers to cut across a passage rather than flood it, and keeps off the climbs.
 */
export function riverCourse({ sheet, caves, sections, passages }: Layout, chance: Chance): Station[] {
  const footways = indexPoints(passages.flatMap(({ course }) => course));
  const climbs = indexPoints(passages.flatMap(({ corner }) => corner ?? []));
  const flooding = (course: Point[]): number =>
    course
      .filter((_, index) => index % 4 === 0)
      .reduce((sum, at) => sum + Math.min(1, footways(at, 2.6).length) + 12 * climbs(at, 3.2).length, 0);

  const corners = [...new Set(sections.flatMap(({ corners }) => corners))];
  const inland = [...corners, ...caves].filter((it) => distanceToEdge(sheet, it) > 4);
  const reaches = Math.round(sheet.width / REACH_LENGTH);
  const trace = (): Station[] => {
    const bank = (x: number): Point => ({ x, y: sheet.height * chance.between(0.2, 0.8) });
    let last = bank(0);
    const stops = [last];
    const meeting = chance.die(reaches - 2);
    for (let reach = 1; reach < reaches; reach++) {
      const target = { x: (reach / reaches) * sheet.width, y: last.y };
      // One stop is a cave however far off, so that the river is always found.
      const choices = (reach === meeting ? caves : inland)
        .filter((it) => reach === meeting || (it.x > last.x + 5 && distance(it, target) < REACH_LENGTH))
        .toSorted((a, b) => distance(a, target) - distance(b, target))
        .slice(0, reach === meeting ? 2 : CHOICES);
      const stop = least(
        choices,
        (it) => 4 * flooding(meander([last, it], Infinity, chance)) + distance(it, target),
      );
      if (stop && stop !== last) stops.push((last = stop));
    }
    stops.push({ x: sheet.width, y: last.y + chance.between(-2.5, 2.5) });
    return meander(chance.odds(0.5) ? stops : stops.reverse(), STRAIGHT, chance);
  };
  return least(Array.from({ length: 4 }, trace), flooding) ?? [];
}
