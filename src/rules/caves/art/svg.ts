import type { Point } from "../../geometry";
import type { Waypoint } from "../meander";
import type { MapSize } from "../plan";

type Attributes = Record<string, string | number>;

/** The few words that are written on the maps. */
export type MapLabels = Record<"entrance" | "up" | "down" | "sump" | "waterfall" | "north", string>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function svgTag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : value}"`,
  );
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function svgDocument({ width, height }: MapSize, ...layers: string[]): string {
  return svgTag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width: width * 20,
      height: height * 20,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
      "fill-rule": "evenodd",
      "clip-rule": "evenodd",
    },
    ...layers,
  );
}

export function linePath(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}

export function ringPath(points: readonly Point[]): string {
  return `${linePath(points)}Z`;
}

export function fill(d: string, color: string, opacity = 1): string {
  return svgTag("path", { d, fill: color, "fill-opacity": opacity });
}

export function stroke(d: string, color: string, width: number, opacity = 1): string {
  return svgTag("path", { d, fill: "none", stroke: color, "stroke-width": width, "stroke-opacity": opacity });
}

/** Draws with the origin at a waypoint and x pointing the way it heads. */
export function drawnAt({ x, y, heading }: Waypoint, ...children: string[]): string {
  const transform = `translate(${rounded(x)} ${rounded(y)}) rotate(${rounded((heading * 180) / Math.PI)})`;
  return svgTag("g", { transform }, ...children);
}

/** Centred lettering with a halo. It is set large and scaled down, since browsers round tiny fonts. */
export function lettering(text: string, { x, y }: Point, size: number, color: string, halo: string): string {
  return svgTag(
    "text",
    {
      transform: `translate(${rounded(x)} ${rounded(y)}) scale(${size / 20})`,
      y: 6.5,
      fill: color,
      stroke: halo,
      "stroke-width": 4.5,
      "paint-order": "stroke",
      "text-anchor": "middle",
      style: "font: bold 20px Georgia, serif",
    },
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
}
