import { distance, pointAt, type Point } from "../../geometry";
import type { CaveComplex } from "../complex";
import { gridPoints, minBy } from "../geometry";
import type { Waypoint } from "../meander";
import type { Passage } from "../network";
import { fill, lettering, stroke, svgTag } from "./svg";

/** Where a passage climbs, heading downhill. */
export function climbsOf(passages: Passage[]): Waypoint[] {
  return passages.flatMap(({ corner, slope }) =>
    corner ? [{ ...corner, heading: corner.heading + (slope === "up" ? Math.PI : 0) }] : [],
  );
}

/** The point this many squares inside the way in. */
export function entrancePointOf({ entrance }: CaveComplex, squares = 0.8): Waypoint {
  return (
    entrance.find((waypoint) => distance(waypoint, entrance[0] ?? waypoint) >= squares) ?? {
      x: 0,
      y: 0,
      heading: 0,
    }
  );
}

/** An arrow pointing along x. */
export function arrow(length: number, color: string, halo: string): string {
  const d = `M${-length / 2} 0H${length / 2}m${-length / 3} ${-length / 4}L${length / 2} 0l${-length / 3} ${length / 4}`;
  return stroke(d, halo, length / 4) + stroke(d, color, length / 9);
}

/** A compass rose in whichever corner of the map has the least cave. */
export function compass(
  { map, field }: CaveComplex,
  radius: number,
  north: string,
  color: string,
  halo: string,
): string {
  const inset = radius * 1.7;
  const corners = [map.height - inset, inset].flatMap((y) =>
    [map.width - inset, inset].map((x) => ({ x, y })),
  );
  const caveNear = ({ x, y }: Point): number =>
    gridPoints({ left: x - inset, top: y - inset, right: x + inset, bottom: y + inset }, 1).filter(
      (point) => field.at(point) > -1,
    ).length;
  const center = minBy(corners, caveNear) ?? { x: inset, y: inset };
  const points = [45, 135, 225, 315, 0, 90, 180, 270].map((turn) =>
    svgTag(
      "g",
      { transform: `rotate(${turn}) scale(${turn % 90 ? 0.6 : 1})` },
      fill("M0-1 .17-.17 0 0-.17-.17Z", halo),
      fill("M0-1 .17-.17 0 0Z", color),
      stroke("M0-1 .17-.17 0 0-.17-.17Z", color, 0.025),
    ),
  );
  const circle = svgTag("circle", { r: 0.68, fill: halo, stroke: color, "stroke-width": 0.03 });
  return (
    svgTag("g", { transform: `translate(${center.x} ${center.y}) scale(${radius})` }, circle, ...points) +
    lettering(north, pointAt(center, -Math.PI / 2, radius * 1.3), radius * 0.5, color, halo)
  );
}
