import { distance, type Point } from "../geometry";
import { indexPoints, minBy } from "./geometry";
import type { Layout } from "./layout";
import { meander, type Waypoint } from "./meander";
import { distanceToEdge } from "./plan";
import type { SeededRandom } from "./random";

const REACH_LENGTH = 11;
const CHOICES = 6;
const STRAIGHT = 7;

/**
 * From one side of the map to the other by way of corners and caves, heedless of solid sections.
 * It prefers to cut across a passage rather than flood it, and keeps off the climbs.
 */
export function riverCourse({ map, caves, sections, passages }: Layout, random: SeededRandom): Waypoint[] {
  const footways = indexPoints(passages.flatMap(({ course }) => course));
  const climbs = indexPoints(passages.flatMap(({ corner }) => corner ?? []));
  const flooding = (course: Point[]): number =>
    course
      .filter((_, index) => index % 4 === 0)
      .reduce((sum, at) => sum + Math.min(1, footways(at, 2.6).length) + 12 * climbs(at, 3.2).length, 0);

  const corners = [...new Set(sections.flatMap(({ corners }) => corners))];
  const inland = [...corners, ...caves].filter((it) => distanceToEdge(map, it) > 4);
  const reaches = Math.round(map.width / REACH_LENGTH);
  const trace = (): Waypoint[] => {
    const bank = (x: number): Point => ({ x, y: map.height * random.between(0.2, 0.8) });
    let last = bank(0);
    const stops = [last];
    const meeting = random.die(reaches - 2);
    for (let reach = 1; reach < reaches; reach++) {
      const target = { x: (reach / reaches) * map.width, y: last.y };
      // One stop is a cave however far off, so that the river is always found.
      const choices = (reach === meeting ? caves : inland)
        .filter((it) => reach === meeting || (it.x > last.x + 5 && distance(it, target) < REACH_LENGTH))
        .toSorted((a, b) => distance(a, target) - distance(b, target))
        .slice(0, reach === meeting ? 2 : CHOICES);
      const stop = minBy(
        choices,
        (it) => 4 * flooding(meander([last, it], Infinity, random)) + distance(it, target),
      );
      if (stop && stop !== last) stops.push((last = stop));
    }
    stops.push({ x: map.width, y: last.y + random.between(-2.5, 2.5) });
    return meander(random.odds(0.5) ? stops : stops.reverse(), STRAIGHT, random);
  };
  return minBy(Array.from({ length: 4 }, trace), flooding) ?? [];
}
