import { pointAt } from "../../geometry";
import type { CaveComplex } from "../complex";
import type { Waypoint } from "../meander";
import { SeededRandom } from "../random";
import { drawGround, drawRubble } from "./floor";
import { arrow, climbsOf, compass, entrancePointOf } from "./marks";
import { BEDROCK_COLOR, drawRock } from "./rock";
import {
  drawnAt,
  fill,
  lettering,
  linePath,
  ringPath,
  stroke,
  svgDocument,
  svgTag,
  type MapLabels,
} from "./svg";
import { TEXTURES } from "./textures";
import { drawPools, drawRiver } from "./water";

const CHALK = "#f1e6c8";

/** The scene's background, as SVG. */
export function drawPlayMap(complex: CaveComplex, labels: MapLabels): string {
  const { map, river } = complex;
  const random = new SeededRandom(complex.plan.seed, "art");
  const outline = complex.outline.map(ringPath).join("");
  const whole = `M0 0H${map.width}V${map.height}H0Z`;
  const climbs = climbsOf(complex.passages);

  return svgDocument(
    map,
    svgTag("defs", {}, TEXTURES, svgTag("clipPath", { id: "floor" }, svgTag("path", { d: outline }))),
    fill(whole, BEDROCK_COLOR),
    drawRock(complex, random),
    svgTag(
      "g",
      { "clip-path": "url(#floor)" },
      drawGround(complex, random),
      drawPools(complex, random),
      drawRubble(complex, random),
      river ? drawRiver(river, random) : "",
      ...climbs.map((climb) => drawnAt(climb, ledges(random))),
      ...[1.5, 1.15, 0.85, 0.58].map((width) => stroke(outline, "#14100e", width, 0.095)),
      // Foundry shows players nothing behind a wall, so the rock face is painted just in front of it.
      stroke(outline, "#1b1819", 0.36),
      stroke(outline, "#6b6560", 0.25),
    ),
    stroke(outline, "#77716a", 0.05, 0.7),
    // Texture costs by the pixel, so it goes only where players can see.
    fill(outline, "url(#stains)"),
    fill(outline, "url(#pitting)", 0.75),
    fill(outline, "url(#dust)", 0.6),
    ...climbs.map(
      (climb) =>
        signpost(labels.down, climb) + signpost(labels.up, { ...climb, heading: climb.heading + Math.PI }),
    ),
    ...(river?.sumps ?? []).map((sump) => chalk(labels.sump, sump, -0.9) + chalk(labels.sump, sump, 0.9)),
    signpost(labels.entrance, entrancePointOf(complex, 3.6)),
    compass(complex, 2, labels.north, CHALK, BEDROCK_COLOR),
  );
}

function chalk(text: string, at: Waypoint, ahead: number): string {
  return lettering(text, pointAt(at, at.heading, ahead), 0.38, CHALK, BEDROCK_COLOR);
}

/** A word and an arrow for someone about to reach a waypoint, going the way it heads. */
function signpost(text: string, at: Waypoint): string {
  const halfWord = Math.abs(Math.cos(at.heading)) * text.length * 0.1;
  const pointer = drawnAt({ ...at, ...pointAt(at, at.heading, -0.62) }, arrow(0.5, CHALK, BEDROCK_COLOR));
  return pointer + chalk(text, at, -1.15 - halfWord);
}

/** Steps of rock, each throwing its shadow on the one below, which lies along x. */
function ledges(random: SeededRandom): string {
  return [-0.75, -0.25, 0.25, 0.75]
    .map((x) => {
      const edge = Array.from({ length: 9 }, (_, index) => {
        const y = (index - 4) * 0.36;
        return { x: x + random.between(-0.07, 0.07) - 0.1 * y * y + 0.08, y };
      });
      const below = (drop: number): string =>
        linePath(edge.map((point) => ({ ...point, x: point.x + drop })));
      return (
        stroke(below(0.15), "#000", 0.3, 0.25 + x * 0.12) +
        stroke(below(-0.06), "#fff", 0.09, 0.35) +
        stroke(below(0), "#1b1819", 0.07)
      );
    })
    .join("");
}
