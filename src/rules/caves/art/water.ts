import { distance, pointAt } from "../../geometry";
import type { CaveComplex } from "../complex";
import type { Waypoint } from "../meander";
import type { SeededRandom } from "../random";
import type { River } from "../river";
import { drawnAt, fill, linePath, ringPath, stroke, svgTag } from "./svg";

const FOAM = "#e6f3f2";
/** From the wet bank to the deep channel: colour, width and opacity. */
const DEPTHS = [
  ["#2c2a24", 2.7, 0.25],
  ["#a9c6bf", 2.2, 0.7],
  ["#56858a", 2.08, 1],
  ["#47767f", 1.6, 1],
  ["#3a6774", 1, 1],
] as const;

export function drawRiver({ course, waterfalls, sumps }: River, random: SeededRandom): string {
  const noise = random.noise();
  const bank = (width: number): string => {
    const side = (sign: number): Waypoint[] =>
      course.map((waypoint) => {
        const edge = pointAt(waypoint, waypoint.heading + (sign * Math.PI) / 2, width / 2);
        return { ...waypoint, ...pointAt(edge, waypoint.heading + Math.PI / 2, 0.16 * noise(edge, 2.2)) };
      });
    return ringPath([...side(1), ...side(-1).reverse()]);
  };
  const ripples = course.map((_, index) => {
    const across = random.between(-0.8, 0.8);
    return linePath(
      course
        .slice(index, index + 1 + random.die(3))
        .map((it) => pointAt(it, it.heading + Math.PI / 2, across)),
    );
  });
  return svgTag(
    "g",
    { "fill-rule": "nonzero" },
    ...DEPTHS.map(([color, width, opacity]) => fill(bank(width), color, opacity)),
    stroke(ripples.join(""), FOAM, 0.035, 0.3),
    ...waterfalls.map((waypoint) => drawnAt(waypoint, waterfall(random))),
    ...sumps.map((waypoint) => drawnAt(waypoint, sump())),
  );
}

/** Still water, off to one side of some of the wider caves. */
export function drawPools({ caves, passages, river }: CaveComplex, random: SeededRandom): string {
  const noise = random.noise();
  const ways = [river?.course ?? [], ...passages.map(({ course }) => course)].flat();
  return caves
    .filter((cave) => cave.radius > 3 && random.odds(0.6))
    .flatMap((cave) => {
      const center = pointAt(cave, random.between(0, 2 * Math.PI), cave.radius * 0.55);
      const radius = cave.radius * random.between(0.3, 0.45);
      if (ways.some((waypoint) => distance(waypoint, center) < radius + 0.6)) return [];
      const shore = (width: number): string =>
        ringPath(
          Array.from({ length: 48 }, (_, index) => {
            const angle = (index * Math.PI) / 24;
            const reach = radius * (1 + 0.25 * noise(pointAt(center, angle, 1), 1.4));
            return pointAt(center, angle, reach + width / 2 - 1.1);
          }),
        );
      return DEPTHS.map(([color, width, opacity]) => fill(shore(width), color, opacity));
    })
    .join("");
}

function waterfall(random: SeededRandom): string {
  const lip = Array.from({ length: 19 }, (_, index) => ({
    x: random.between(-0.5, -0.35),
    y: index / 9 - 1,
  }));
  const streaks = lip.map((top) =>
    linePath([top, random.near({ x: top.x + random.between(0.35, 1), y: top.y }, 0.05)]),
  );
  const spray = Array.from({ length: 90 }, () => {
    const cx = 0.35 + random.between(0, 1) ** 3 * 1.3;
    const r = random.between(0.03, 0.17) / (0.6 + cx);
    return svgTag("circle", { cx, cy: random.between(-0.9, 0.9), r, fill: FOAM, opacity: 0.55 });
  });
  return stroke(linePath(lip), "#1b2c33", 0.22) + stroke(streaks.join(""), FOAM, 0.16, 0.4) + spray.join("");
}

/** The water darkens, then the roof comes down to meet it. */
function sump(): string {
  const deep = [1.5, 1.2, 0.9, 0.6].map((rx) =>
    svgTag("ellipse", { rx, ry: 1.5, fill: "#08161f", opacity: 0.3 }),
  );
  const roof = "M-.7-2-.45-1-.22-.4-.3.2-.4.9-.7 2 .7 2 .42 1.1.24.4.3-.3.45-1 .7-2Z";
  return deep.join("") + fill(roof, "#55514f") + stroke(roof, "#17161a", 0.08);
}
