import { svgTag } from "./svg";

/** Fractal noise is costly over a whole map, so it is drawn once on a tile that repeats. */
function tile(id: string, size: number, frequency: string, octaves: number, ...effects: string[]): string {
  const area = { x: 0, y: 0, width: size, height: size };
  const noise = svgTag("feTurbulence", {
    type: "fractalNoise",
    baseFrequency: frequency,
    numOctaves: octaves,
    stitchTiles: "stitch",
    seed: size,
  });
  const options = { filterUnits: "userSpaceOnUse", "color-interpolation-filters": "sRGB" };
  return (
    svgTag("filter", { id: `${id}-noise`, ...area, ...options }, noise, ...effects) +
    svgTag(
      "pattern",
      { id, patternUnits: "userSpaceOnUse", ...area },
      svgTag("rect", { ...area, filter: `url(#${id}-noise)` }),
    )
  );
}

/** One shade of grey, more opaque where the noise is stronger. */
function wash(grey: number, contrast: number, threshold: number): string {
  const shade = `0 0 0 0 ${grey} `.repeat(3);
  return svgTag("feColorMatrix", { values: `${shade}${contrast} 0 0 0 ${-contrast * threshold}` });
}

export const TEXTURES = [
  tile("pitting", 4, "9", 3, wash(0, 0.8, 0.47)),
  tile("dust", 3, "17", 2, wash(1, 0.45, 0.5)),
  tile("stains", 11, "0.45", 6, wash(0, 0.8, 0.45)),
].join("");
