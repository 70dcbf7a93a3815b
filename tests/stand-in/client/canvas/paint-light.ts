import { tracePolygon } from "./paint-map";

/** How much of the map's colour is left where there is no light. */
const UNLIT = { gm: 0.3, player: 0 };
const DARK_SIGHT = "#666";
const grey = (share) => `rgb(${Array(3).fill(255 * share)})`;

function fillShape(pen, source, radius, fillStyle) {
  pen.save();
  tracePolygon(pen, source.polygon);
  pen.clip();
  pen.beginPath();
  pen.moveTo(source.x, source.y);
  pen.arc(source.x, source.y, radius, ...source.arc);
  Object.assign(pen, { fillStyle }).fill();
  pen.restore();
}

function paintLight(pen, source) {
  const { x, y, radius, data } = source;
  const tint = (share) =>
    `color-mix(in srgb, color-mix(in srgb, ${data.color ?? "#fff"} 40%, #fff) ${share}%, #000)`;
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  const edge = Math.min(data.bright / radius, 0.9);
  const stops = [
    [0, edge ? 100 : 65],
    [edge * 0.94, edge ? 92 : 65],
    [edge + 0.03, 60],
    [0.95, 48],
    [1, 0],
  ];
  for (const [at, share] of stops) glow.addColorStop(at, tint(share));
  fillShape(pen, source, radius, glow);
}

/** Paints how lit each point is, to be multiplied into the map. */
export function paintLighting(pen, scene, view) {
  const { lightSources, darknessSources, visionSources } = canvas.effects;
  const limited = scene.tokenVision && !game.user.isGM;
  const unlit = limited ? UNLIT.player : UNLIT.gm;
  const inView = ({ active, x, y, radius }) => active && view.clone().pad(radius).contains(x, y);
  const daylight = scene.environment.globalLight.enabled ? 1 - scene.environment.darknessLevel * 0.7 : 0;
  if (limited) {
    pen.beginPath();
    for (const source of visionSources)
      for (const [index, [x, y]] of source.polygon.entries()) pen[index ? "lineTo" : "moveTo"](x, y);
    pen.clip();
  }
  Object.assign(pen, { fillStyle: grey(Math.max(unlit, daylight)) }).fillRect(
    view.x,
    view.y,
    view.width,
    view.height,
  );
  pen.globalCompositeOperation = "lighten";
  for (const source of visionSources) fillShape(pen, source, source.data.radius, DARK_SIGHT);
  for (const source of lightSources.filter(inView)) paintLight(pen, source);
  pen.globalCompositeOperation = "source-over";
  for (const source of darknessSources.filter(inView)) fillShape(pen, source, source.radius, grey(unlit / 2));
}
