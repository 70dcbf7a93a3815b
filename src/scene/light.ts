/** The questions that the rest of the system asks about light. */
import { itemsOfType, type LampItem } from "../data/kinds";
import { isHidden, sideOf } from "../documents/tokens";
import { t } from "../host/i18n";
import { hasHolder } from "../rules/lamp";
import { explainStatus } from "../rules/light/explain";
import { isHolder } from "../rules/light/head-count";
import type { SourceInput } from "../rules/light/input";
import type { LightResult } from "../rules/light/reading";
import { pixelsPerFoot } from "../rules/units";
import { lightCacheOf } from "./scene-light";
import type { FilledPlaces, LightSource, TokenLight } from "./token-light";

/** For a token that is on no scene. */
const NOWHERE: TokenLight = {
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

export function lightResultOf({ parent, id }: TokenDocument.Implementation): LightResult | undefined {
  return parent && id ? lightCacheOf(parent).engine.resultOf(id) : undefined;
}

function kindOf({ lamp, tokenId }: SourceInput): LightSource["kind"] {
  if (!lamp) return tokenId ? "handSet" : "fixed";
  if (lamp.kind === "burningOil") return "burningOil";
  return hasHolder(lamp.kind) ? "lamp" : "fixed";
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
export function tokenLightOf(token: TokenDocument.Implementation): TokenLight {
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

/** Players know the party and whatever they own. */
function isKnownToUser(token: TokenDocument.Implementation): boolean {
  return game.user.isGM || token.isOwner || (sideOf(token) === "friendly" && !isHidden(token));
}

/** What this client's user may call a token. */
export function nameForUser(token: TokenDocument.Implementation | undefined): string {
  if (token && isKnownToUser(token)) return token.name;
  return t(token && isHidden(token) ? "LAMPBEARER.Something" : "LAMPBEARER.Someone");
}

/** Status and why, as plain text that this client's user may read: "Dim: the lantern's two bright places are taken". */
export function statusReasonOf(token: TokenDocument.Implementation): string {
  const result = lightResultOf(token);
  if (!result || !isKnownToUser(token)) return t(`LAMPBEARER.Status.${result?.status ?? NOWHERE.status}`);
  return explainStatus(result, { t, nameOf: (id) => nameForUser(token.parent?.tokens.get(id)) });
}

/** Who fills the places of a lamp that this token carries or is reached by: its holder first, then nearest first. */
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
      .flatMap(({ token: tokenInput }) => scene.tokens.get(tokenInput.id) ?? []);
  return { illuminated: seated("illuminated"), dim: seated("dim") };
}
