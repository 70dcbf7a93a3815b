import type { Point } from "../../rules/geometry";
import { LAMP_TRAITS, type EmittedLight } from "../../rules/lamps/kinds";
import type { SourceInput, TokenInput } from "../../rules/light/input";
import { sideOfDisposition, type Side } from "../../rules/model/creature";
import { pixelsPerFoot } from "../../rules/units";
import { pinnedStatusOf } from "../flags";
import type { GridData, SceneSettings, TokenData } from "./scene-data";
import { pixelsPerUnit, sourceInputOf, type SourcePlacement } from "./source";
import { lightDataOfLamp, tokenLightsOf } from "./token-lights";

/** What a token's actor adds to its stored data. */
export interface ActorInput extends Pick<TokenInput, "actor" | "takesPlace" | "follows" | "blindFrom"> {
  lamps: readonly (EmittedLight & { id: string; uuid: string })[];
  /** For an item on the floor, who left it. */
  leftBy: { owner: string | null; side: Side } | null;
}

export const NO_ACTOR: ActorInput = {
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
export function externalRadiusOf(token: TokenData, grid: GridData): number {
  const size = sizeOf(token, grid);
  return Math.min(size.x, size.y) / 2;
}

function tokenCenterOf(token: TokenData, grid: GridData): Point {
  const size = sizeOf(token, grid);
  return { x: token.x + size.x / 2, y: token.y + size.y / 2 };
}

function sourcesOf(
  token: TokenData,
  bearer: ActorInput,
  placement: SourcePlacement,
  scene: SceneSettings,
): SourceInput[] {
  const tokenLights = tokenLightsOf(token.light, bearer.lamps, scene);
  const { owner = bearer.actor, side = sideOfDisposition(token.disposition) } = bearer.leftBy ?? {};
  const sources = tokenLights.lamps.map((emitted) => {
    const { id, uuid, kind, brightness, places } = emitted;
    const holder = LAMP_TRAITS[kind].hasHolder ? owner : null;
    const lamp = { uuid, kind, brightness, places, holder, onFloor: bearer.leftBy !== null, side };
    return sourceInputOf(
      lightDataOfLamp(emitted, tokenLights),
      { ...placement, id: `${placement.id}.${id}` },
      pixelsPerFoot(scene.grid),
      lamp,
    );
  });
  if (tokenLights.own) sources.push(sourceInputOf(tokenLights.own, placement, pixelsPerUnit(scene.grid)));
  return sources;
}

export function tokenInputOf(
  id: string,
  token: TokenData,
  scene: SceneSettings,
  bearer = NO_ACTOR,
  { x, y } = tokenCenterOf(token, scene.grid),
): TokenInput {
  const { rotation, hidden } = token;
  const placement = {
    id,
    tokenId: id,
    x,
    y,
    rotation,
    externalRadius: externalRadiusOf(token, scene.grid),
    stoppedByWalls: true,
  };
  return {
    id,
    x,
    y,
    elevation: token.elevation,
    sceneLevel: token.level ?? "",
    actor: bearer.actor,
    side: sideOfDisposition(token.disposition),
    sources: hidden ? [] : sourcesOf(token, bearer, placement, scene),
    takesPlace: bearer.takesPlace && !hidden,
    follows: bearer.follows,
    blindFrom: bearer.blindFrom,
    pin: pinnedStatusOf(token.flags),
  };
}
