import { Delaunay } from "d3-delaunay";
import type { Chance } from "../chance";
import type { Complex } from "../complex";
import { lattice, partWay, type Point } from "../geometry";
import { fill, ring, stroke } from "./svg";

export const BEDROCK_COLOR = "#17161a";
/** From the cave wall outward. */
const SHADES = ["#6d6863", "#5d5956", "#4e4b4a", "#413e3f", "#353336", "#2a292c", "#212024"];
const BLOCK_DEPTH = 1.9;
/** Blocks are this much longer along the strata than across. */
const GRAIN = 1.7;

/** Fractured blocks along every wall, fading into the bedrock. */
export function drawRock({ sheet, field }: Complex, chance: Chance): string {
  const dip = chance.between(-0.7, 0.7);
  const level = ({ x, y }: Point): [number, number] => [x / GRAIN, y - x * dip];
  const tilt = ([x = 0, y = 0]: number[]): Point => ({ x: x * GRAIN, y: y + x * GRAIN * dip });
  const centers = lattice({ left: -1, top: -1, right: sheet.width + 1, bottom: sheet.height + 1 }, 0.7)
    .map((spot) => chance.near(spot, 0.45))
    .filter((spot) => chance.odds(Math.abs(field.at(spot)) < 0.7 ? 0.95 : 0.45));
  const cells = Delaunay.from(centers.map(level)).voronoi([-9, -sheet.width, sheet.width, 2 * sheet.width]);

  const blocks = SHADES.map(() => "");
  let facets = "";
  centers.forEach((center, index) => {
    const depth = -field.at(center);
    if (depth < -0.7 || depth > BLOCK_DEPTH) return;
    const corners = cells.cellPolygon(index).slice(1).map(tilt);
    const shade = Math.round(
      Math.max(0, depth / BLOCK_DEPTH) * (SHADES.length - 2) + chance.between(-0.4, 1.4),
    );
    blocks[Math.abs(shade)] += ring(corners);
    const peak = chance.near({ x: center.x - 0.12, y: center.y - 0.15 }, 0.1);
    if (shade < SHADES.length - 2) facets += ring(corners.map((corner) => partWay(corner, peak, 0.33)));
  });
  return [
    ...SHADES.map((shade, index) => fill(blocks[index] ?? "", shade)),
    fill(facets, "#fff", 0.07),
    stroke(blocks.join(""), BEDROCK_COLOR, 0.055, 0.85),
  ].join("");
}
