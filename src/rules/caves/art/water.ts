import type { Chance } from "../chance";
import type { Complex } from "../complex";
import { distance, step } from "../geometry";
import type { Station } from "../meander";
import type { River } from "../river";
import { fill, line, placed, ring, stroke, tag } from "./svg";

const FOAM = "#e6f3f2";
/** From the wet bank to the deep channel: colour, width and opacity. */
const DEPTHS = [
  ["#2c2a24", 2.7, 0.25],
  ["#a9c6bf", 2.2, 0.7],
  ["#56858a", 2.08, 1],
  ["#47767f", 1.6, 1],
  ["#3a6774", 1, 1],
] as const;

export function drawRiver({ course, waterfalls, sumps }: River, chance: Chance): string {
  const noise = chance.noise();
  const bank = (width: number): string => {
    const side = (sign: number): Station[] =>
      course.map((station) => {
        const edge = step(station, station.heading + (sign * Math.PI) / 2, width / 2);
        return { ...station, ...step(edge, station.heading + Math.PI / 2, 0.16 * noise(edge, 2.2)) };
      });
    return ring([...side(1), ...side(-1).reverse()]);
  };
  const ripples = course.map((_, index) => {
    const across = chance.between(-0.8, 0.8);
    return line(
      course.slice(index, index + 1 + chance.die(3)).map((it) => step(it, it.heading + Math.PI / 2, across)),
    );
  });
  return tag(
    "g",
    { "fill-rule": "nonzero" },
    ...DEPTHS.map(([color, width, opacity]) => fill(bank(width), color, opacity)),
    stroke(ripples.join(""), FOAM, 0.035, 0.3),
    ...waterfalls.map((station) => placed(station, waterfall(chance))),
    ...sumps.map((station) => placed(station, sump())),
  );
}

/** Still water, off to one side of some of the wider caves. */
export function drawPools({ caves, passages, river }: Complex, chance: Chance): string {
  const noise = chance.noise();
  const ways = [river?.course ?? [], ...passages.map(({ course }) => course)].flat();
  return caves
    .filter((cave) => cave.radius > 3 && chance.odds(0.6))
    .flatMap((cave) => {
      const center = step(cave, chance.between(0, 2 * Math.PI), cave.radius * 0.55);
      const radius = cave.radius * chance.between(0.3, 0.45);
      if (ways.some((station) => distance(station, center) < radius + 0.6)) return [];
      const shore = (width: number): string =>
        ring(
          Array.from({ length: 48 }, (_, index) => {
            const angle = (index * Math.PI) / 24;
            const reach = radius * (1 + 0.25 * noise(step(center, angle, 1), 1.4));
            return step(center, angle, reach + width / 2 - 1.1);
          }),
        );
      return DEPTHS.map(([color, width, opacity]) => fill(shore(width), color, opacity));
    })
    .join("");
}

function waterfall(chance: Chance): string {
  const lip = Array.from({ length: 19 }, (_, index) => ({
    x: chance.between(-0.5, -0.35),
    y: index / 9 - 1,
  }));
  const streaks = lip.map((top) =>
    line([top, chance.near({ x: top.x + chance.between(0.35, 1), y: top.y }, 0.05)]),
  );
  const spray = Array.from({ length: 90 }, () => {
    const cx = 0.35 + chance.between(0, 1) ** 3 * 1.3;
    const r = chance.between(0.03, 0.17) / (0.6 + cx);
    return tag("circle", { cx, cy: chance.between(-0.9, 0.9), r, fill: FOAM, opacity: 0.55 });
  });
  return stroke(line(lip), "#1b2c33", 0.22) + stroke(streaks.join(""), FOAM, 0.16, 0.4) + spray.join("");
}

/** The water darkens, then the roof comes down to meet it. */
function sump(): string {
  const deep = [1.5, 1.2, 0.9, 0.6].map((rx) =>
    tag("ellipse", { rx, ry: 1.5, fill: "#08161f", opacity: 0.3 }),
  );
  const roof = "M-.7-2-.45-1-.22-.4-.3.2-.4.9-.7 2 .7 2 .42 1.1.24.4.3-.3.45-1 .7-2Z";
  return deep.join("") + fill(roof, "#55514f") + stroke(roof, "#17161a", 0.08);
}
