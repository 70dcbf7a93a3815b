import { pinOf } from "../../data/light-flags";
import { type Side, sideOfDisposition } from "../../rules/creature";
import { hasHolder, type Shine } from "../../rules/lamp";
import type { Figure, Point, Source } from "../../rules/light/input";
import { pixelsPerFoot } from "../../rules/units";
import { blendOf, lightOfLamp } from "./glow";
import { type Mount, pixelsPerUnit, sourceOf } from "./lights";
import type { GridData, SceneSettings, TokenData } from "./scene-data";

/** What a token's actor adds to its stored data. */
export interface Bearer extends Pick<Figure, "actor" | "takesPlace" | "follows" | "blindFrom"> {
  lamps: readonly (Shine & { id: string; uuid: string })[];
  /** For a thing on the floor, whose it is. */
  leftBy: { owner: string | null; side: Side } | null;
}

export const NO_ACTOR: Bearer = {
  actor: null,
  takesPlace: false,
  follows: null,
  blindFrom: null,
  lamps: [],
  leftBy: null,
};

const HEX_ROWS = [2, 3];
const HEX_COLUMNS = [4, 5];

/** Hexes interlock, so each one after the first adds three quarters of its length. */
function hexLength(spaces: number): number {
  return ((0.75 * Math.floor(spaces) + 0.5 * (spaces % 1) + 0.25) * 2) / Math.sqrt(3);
}

function sizeOf({ width, height }: TokenData, { type, size }: GridData): Point {
  return {
    x: size * (HEX_COLUMNS.includes(type) ? hexLength(width) : width),
    y: size * (HEX_ROWS.includes(type) ? hexLength(height) : height),
  };
}

/** A token's light starts at its edge, taken as half its shorter side. */
export function edgeOf(token: TokenData, grid: GridData): number {
  const size = sizeOf(token, grid);
  return Math.min(size.x, size.y) / 2;
}

function middleOf(token: TokenData, grid: GridData): Point {
  const size = sizeOf(token, grid);
  return { x: token.x + size.x / 2, y: token.y + size.y / 2 };
}

function sourcesOf(token: TokenData, bearer: Bearer, mount: Mount, scene: SceneSettings): Source[] {
  const blend = blendOf(token.light, bearer.lamps, scene);
  const { owner = bearer.actor, side = sideOfDisposition(token.disposition) } = bearer.leftBy ?? {};
  const sources = blend.lamps.map((shine) => {
    const { id, uuid, kind, brightness, places } = shine;
    const holder = hasHolder(kind) ? owner : null;
    const lamp = { uuid, kind, brightness, places, holder, onFloor: bearer.leftBy !== null, side };
    return sourceOf(
      lightOfLamp(shine, blend),
      { ...mount, id: `${mount.id}.${id}` },
      pixelsPerFoot(scene.grid),
      lamp,
    );
  });
  if (blend.own) sources.push(sourceOf(blend.own, mount, pixelsPerUnit(scene.grid)));
  return sources;
}

export function figureOf(
  id: string,
  token: TokenData,
  scene: SceneSettings,
  bearer = NO_ACTOR,
  { x, y } = middleOf(token, scene.grid),
): Figure {
  const { rotation, hidden } = token;
  const mount = { id, tokenId: id, x, y, rotation, edge: edgeOf(token, scene.grid), stoppedByWalls: true };
  return {
    id,
    x,
    y,
    elevation: token.elevation,
    storey: token.level ?? "",
    actor: bearer.actor,
    side: sideOfDisposition(token.disposition),
    sources: hidden ? [] : sourcesOf(token, bearer, mount, scene),
    takesPlace: bearer.takesPlace && !hidden,
    follows: bearer.follows,
    blindFrom: bearer.blindFrom,
    pin: pinOf(token.flags),
  };
}
