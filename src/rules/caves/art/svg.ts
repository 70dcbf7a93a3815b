import type { Point } from "../geometry";
import type { Station } from "../meander";
import type { Sheet } from "../sheet";

type Attributes = Record<string, string | number>;

/** The few words that are written on the maps. */
export type MapLabels = Record<"entrance" | "up" | "down" | "sump" | "waterfall" | "north", string>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : value}"`,
  );
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function picture({ width, height }: Sheet, ...layers: string[]): string {
  return tag(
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

export function line(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}

export function ring(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

export function fill(d: string, color: string, opacity = 1): string {
  return tag("path", { d, fill: color, "fill-opacity": opacity });
}

export function stroke(d: string, color: string, width: number, opacity = 1): string {
  return tag("path", { d, fill: "none", stroke: color, "stroke-width": width, "stroke-opacity": opacity });
}

/** Draws with the origin at a station and x pointing the way it heads. */
export function placed({ x, y, heading }: Station, ...children: string[]): string {
  const transform = `translate(${rounded(x)} ${rounded(y)}) rotate(${rounded((heading * 180) / Math.PI)})`;
  return tag("g", { transform }, ...children);
}

/** Centred lettering with a halo. It is set large and scaled down, since browsers round tiny fonts. */
export function lettering(text: string, { x, y }: Point, size: number, color: string, halo: string): string {
  return tag(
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
