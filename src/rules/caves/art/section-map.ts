import { pointAt } from "../../geometry";
import type { CaveComplex } from "../complex";
import type { Waypoint } from "../meander";
import { distanceToEdge } from "../plan";
import { arrow, compass, entrancePointOf } from "./marks";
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

const PAPER = "#e9dfc6";
const FLOOR = "#fffaf0";
const INK = "#2b2320";
const RED = "#9c2f1c";
const BLUE = "#1f5673";

/** The GM's map, as SVG: the sections, the solid ones hatched, and the caves by number. */
export function drawSectionMap(complex: CaveComplex, labels: MapLabels): string {
  const { map, river } = complex;
  // Writing grows with the map, though more slowly, to stay legible without burying the caves.
  const em = Math.sqrt(map.width) / 6.5;
  const outline = complex.outline.map(ringPath).join("");
  const solids = complex.solids.map(({ corners }) => ringPath(corners)).join("");
  const whole = `M0 0H${map.width}V${map.height}H0Z`;
  const hatching = {
    patternUnits: "userSpaceOnUse",
    patternTransform: "rotate(45)",
    width: 0.5,
    height: 0.5,
  };
  const caption = (text: string, at: Waypoint, color: string): string => {
    const aside = 1.1 * em + Math.abs(Math.sin(at.heading)) * text.length * em * 0.22;
    const [left, right] = [
      pointAt(at, at.heading - Math.PI / 2, aside),
      pointAt(at, at.heading + Math.PI / 2, aside),
    ];
    const fits = distanceToEdge(map, left) > Math.min(2 * em, distanceToEdge(map, right));
    const { x, y } = fits ? left : right;
    const margin = text.length * em * 0.27 + 0.3;
    return lettering(
      text,
      { x: Math.max(margin, Math.min(map.width - margin, x)), y },
      em * 0.85,
      color,
      FLOOR,
    );
  };
  const threshold = entrancePointOf(complex, 1.8);

  return svgDocument(
    map,
    svgTag("defs", {}, svgTag("pattern", { id: "solid", ...hatching }, stroke("M.25 0V.5", INK, 0.09, 0.6))),
    fill(whole, PAPER),
    fill(solids, INK, 0.22),
    fill(solids, "url(#solid)"),
    fill(outline, FLOOR),
    river ? stroke(linePath(river.course), "#9cc5d6", 1.6) : "",
    stroke(complex.lines.flat().map(linePath).join(""), INK, em * 0.06, 0.5),
    stroke(outline, INK, 0.16),
    ...complex.passages.map(({ corner, slope }) =>
      corner && slope !== "level"
        ? drawnAt(corner, arrow(em * 1.4, RED, FLOOR)) + caption(labels[slope], corner, RED)
        : "",
    ),
    ...(river?.sumps ?? []).map(
      (sump) => stroke(linePath(sump.span), BLUE, 0.45) + caption(labels.sump, sump, BLUE),
    ),
    ...(river?.waterfalls ?? []).map(
      (fall) =>
        drawnAt(fall, stroke("M-.5-.7 0 0-.5.7M.1-.7.6 0 .1.7", BLUE, 0.2)) +
        caption(labels.waterfall, fall, BLUE),
    ),
    drawnAt(threshold, arrow(em * 1.8, INK, FLOOR)),
    caption(labels.entrance, threshold, INK),
    ...complex.caves.map((cave, index) => lettering(String(index + 1), cave, em * 1.4, INK, FLOOR)),
    compass(complex, em * 1.6, labels.north, INK, PAPER),
    stroke(whole, INK, 0.4),
  );
}
