/** The questions that the rest of the system asks about light. */
import { t } from "../host/i18n";
import { itemsOfType, type LampItem } from "../model/document-types";
import { sideOf } from "../model/tokens";
import { LAMP_TRAITS } from "../rules/lamps/kinds";
import { explainStatus } from "../rules/light/explain";
import { isHolder } from "../rules/light/head-count";
import type { SourceInput } from "../rules/light/input";
import { pixelsPerFoot } from "../rules/units";
import { lightCacheOf, lightResultOf } from "./cache";
import type { FilledPlaces, Illumination, LightSource } from "./illumination-types";
import { isKnownToUser, isShownToUser, nameForUser } from "./secrecy";

/** For a token that is on no scene. */
const NOWHERE: Illumination = {
  level: "pitch",
  exposure: "dark",
  status: "dark",
  pinned: false,
  crowdedOut: false,
  sunlight: false,
  inMagicalDarkness: false,
  ambient: "pitch",
  reachedBy: [],
  place: null,
};

function kindOf({ lamp, tokenId }: SourceInput): LightSource["kind"] {
  if (!lamp) return tokenId ? "handSet" : "fixed";
  const { hasHolder, fixedLight } = LAMP_TRAITS[lamp.kind];
  return hasHolder ? "lamp" : fixedLight ? "fixed" : "other";
}

function holderIdOf(source: SourceInput, scene: Scene.Implementation): string | null {
  const { lamp } = source;
  if (!lamp) return source.tokenId;
  if (!lamp.onFloor) return lamp.holder && source.tokenId;
  const reached = lightCacheOf(scene).engine.reachedBy(source);
  return reached.find(({ token: tokenInput }) => isHolder(tokenInput, lamp))?.token.id ?? null;
}

function lightSourceOf(source: SourceInput, scene: Scene.Implementation): LightSource {
  const token = scene.tokens.get(source.tokenId ?? "") ?? null;
  const { lamp } = source;
  return {
    id: source.id,
    kind: kindOf(source),
    token,
    lamp: itemsOfType(token?.actor ?? null, "lamp").find(({ uuid }) => uuid === lamp?.uuid) ?? null,
    holder: scene.tokens.get(holderIdOf(source, scene) ?? "") ?? null,
    side: lamp?.side ?? (token && sideOf(token)),
    outerRadius: Number(((source.reach - source.externalRadius) / pixelsPerFoot(scene.grid)).toFixed(6)),
  };
}

/** Always up to date with the scene's documents and the clock. */
export function illuminationOf(token: TokenDocument.Implementation): Illumination {
  const [result, scene] = [lightResultOf(token), token.parent];
  if (!result || !scene) return NOWHERE;
  const reachedBy = result.lights.map(({ source, level }) => ({
    source: lightSourceOf(source, scene),
    level,
  }));
  return {
    level: result.level,
    exposure: result.exposure,
    status: result.status,
    pinned: result.reason.kind === "pinned",
    crowdedOut: result.reason.kind === "crowdedOut",
    sunlight: result.sunlight,
    inMagicalDarkness: result.inDarkness,
    ambient: result.ambientLevel,
    reachedBy,
    place: reachedBy.find(({ source }) => source.id === result.place?.source.id)?.source ?? null,
  };
}

/** Status and why, as plain text that this client's user may read: "Dim: the lantern's two bright places are taken". */
export function statusReasonOf(token: TokenDocument.Implementation): string {
  const result = lightResultOf(token);
  if (!result || !isKnownToUser(token))
    return t(`LAMPBEARER.Light.Status.${result?.status ?? NOWHERE.status}`);
  return explainStatus(result, { t, nameOf: (id) => nameForUser(token.parent?.tokens.get(id)) });
}

/**
 * Who fills the places of a lamp that this token carries or is reached by: its holder first, then nearest first.
 * The place of one whom this user cannot see looks free.
 */
export function filledPlacesOf(token: TokenDocument.Implementation, item: LampItem): FilledPlaces {
  const [result, scene] = [lightResultOf(token), token.parent];
  const sources = [...(result?.token.sources ?? []), ...(result?.lights.map(({ source }) => source) ?? [])];
  const source = sources.find(({ lamp }) => lamp?.uuid === item.uuid);
  if (!source || !scene) return { illuminated: [], dim: [] };
  const holderId = holderIdOf(source, scene);
  const reached = lightCacheOf(scene).engine.reachedBy(source);
  const seated = (status: keyof FilledPlaces): TokenDocument.Implementation[] =>
    reached
      .filter(({ place }) => place?.source.id === source.id && place.status === status)
      .sort((a, b) => Number(b.token.id === holderId) - Number(a.token.id === holderId))
      .flatMap(({ token: tokenInput }) => scene.tokens.get(tokenInput.id) ?? [])
      .filter(isShownToUser);
  return { illuminated: seated("illuminated"), dim: seated("dim") };
}
