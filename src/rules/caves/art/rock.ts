import { Delaunay } from "d3-delaunay";
import { lerp, type Point } from "../../geometry";
import type { CaveComplex } from "../complex";
import { gridPoints } from "../geometry";
import type { SeededRandom } from "../random";
import { fill, ringPath, stroke } from "./svg";

export const BEDROCK_COLOR = "#17161a";
/** From the cave wall outward. */
const SHADES = ["#6d6863", "#5d5956", "#4e4b4a", "#413e3f", "#353336", "#2a292c", "#212024"];
const BLOCK_DEPTH = 1.9;
/** Blocks are this much longer along the strata than across. */
const GRAIN = 1.7;

/** Fractured blocks along every wall, fading into the bedrock. */
export function drawRock({ map, field }: CaveComplex, random: SeededRandom): string {
  const dip = random.between(-0.7, 0.7);
  const level = ({ x, y }: Point): [number, number] => [x / GRAIN, y - x * dip];
  const tilt = ([x = 0, y = 0]: number[]): Point => ({ x: x * GRAIN, y: y + x * GRAIN * dip });
  const centers = gridPoints({ left: -1, top: -1, right: map.width + 1, bottom: map.height + 1 }, 0.7)
    .map((point) => random.near(point, 0.45))
    .filter((point) => random.odds(Math.abs(field.at(point)) < 0.7 ? 0.95 : 0.45));
  const cells = Delaunay.from(centers.map(level)).voronoi([-9, -map.width, map.width, 2 * map.width]);

  const blocks = SHADES.map(() => "");
  let facets = "";
  centers.forEach((center, index) => {
    const depth = -field.at(center);
    if (depth < -0.7 || depth > BLOCK_DEPTH) return;
    const corners = cells.cellPolygon(index).slice(1).map(tilt);
    const shade = Math.round(
      Math.max(0, depth / BLOCK_DEPTH) * (SHADES.length - 2) + random.between(-0.4, 1.4),
    );
    blocks[Math.abs(shade)] += ringPath(corners);
    const peak = random.near({ x: center.x - 0.12, y: center.y - 0.15 }, 0.1);
    if (shade < SHADES.length - 2) facets += ringPath(corners.map((corner) => lerp(corner, peak, 0.33)));
  });
  return [
    ...SHADES.map((shade, index) => fill(blocks[index] ?? "", shade)),
    fill(facets, "#fff", 0.07),
    stroke(blocks.join(""), BEDROCK_COLOR, 0.055, 0.85),
  ].join("");
}
