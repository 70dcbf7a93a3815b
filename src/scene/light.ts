/** The questions that the rest of the system asks about light. */
import { itemsOfType, type Lamp } from "../data/kinds";
import { isHidden, sideOf } from "../documents/tokens";
import { t } from "../host/i18n";
import { hasHolder } from "../rules/lamp";
import { explain } from "../rules/light/explain";
import { isHolder } from "../rules/light/head-count";
import type { Source } from "../rules/light/input";
import type { Reading } from "../rules/light/reading";
import { pixelsPerFoot } from "../rules/units";
import { sceneLightOf } from "./scene-light";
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

export function readingAt({ parent, id }: TokenDocument.Implementation): Reading | undefined {
  return parent && id ? sceneLightOf(parent).engine.read(id) : undefined;
}

function kindOf({ lamp, tokenId }: Source): LightSource["kind"] {
  if (!lamp) return tokenId ? "handSet" : "fixed";
  if (lamp.kind === "burningOil") return "burningOil";
  return hasHolder(lamp.kind) ? "lamp" : "fixed";
}

function holderIdOf(source: Source, scene: Scene.Implementation): string | null {
  const { lamp } = source;
  if (!lamp) return source.tokenId;
  if (!lamp.onFloor) return lamp.holder && source.tokenId;
  const reached = sceneLightOf(scene).engine.reachedBy(source);
  return reached.find(({ figure }) => isHolder(figure, lamp))?.figure.id ?? null;
}

function lightSourceOf(source: Source, scene: Scene.Implementation): LightSource {
  const token = scene.tokens.get(source.tokenId ?? "") ?? null;
  const { lamp } = source;
  return {
    id: source.id,
    kind: kindOf(source),
    token,
    lamp: itemsOfType(token?.actor ?? null, "lamp").find(({ uuid }) => uuid === lamp?.uuid) ?? null,
    holder: scene.tokens.get(holderIdOf(source, scene) ?? "") ?? null,
    side: lamp?.side ?? (token && sideOf(token)),
    outerRadius: Number(((source.reach - source.edge) / pixelsPerFoot(scene.grid)).toFixed(6)),
  };
}

/** Always up to date with the scene's documents and the clock. */
export function lightAt(token: TokenDocument.Implementation): TokenLight {
  const [reading, scene] = [readingAt(token), token.parent];
  if (!reading || !scene) return NOWHERE;
  const reachedBy = reading.lights.map(({ source, level }) => ({
    source: lightSourceOf(source, scene),
    level,
  }));
  return {
    level: reading.level,
    exposure: reading.exposure,
    status: reading.status,
    pinned: reading.reason.kind === "pinned",
    crowdedOut: reading.reason.kind === "crowdedOut",
    sunlight: reading.sunlight,
    inMagicalDarkness: reading.inDarkness,
    ambient: reading.ambientLevel,
    reachedBy,
    place: reachedBy.find(({ source }) => source.id === reading.place?.source.id)?.source ?? null,
  };
}

/** Players know the party and whatever they own. */
function isKnown(token: TokenDocument.Implementation): boolean {
  return game.user.isGM || token.isOwner || (sideOf(token) === "friendly" && !isHidden(token));
}

/** What this client's user may call a token. */
export function nameFor(token: TokenDocument.Implementation | undefined): string {
  if (token && isKnown(token)) return token.name;
  return t(token && isHidden(token) ? "LAMPBEARER.Something" : "LAMPBEARER.Someone");
}

/** Status and why, as plain text that this client's user may read: "Dim: the lantern's two bright places are taken". */
export function reasonFor(token: TokenDocument.Implementation): string {
  const reading = readingAt(token);
  if (!reading || !isKnown(token)) return t(`LAMPBEARER.Status.${reading?.status ?? NOWHERE.status}`);
  return explain(reading, { t, nameOf: (id) => nameFor(token.parent?.tokens.get(id)) });
}

/** Who fills the places of a lamp that this token carries or is reached by: its holder first, then nearest first. */
export function placesAt(token: TokenDocument.Implementation, item: Lamp): FilledPlaces {
  const [reading, scene] = [readingAt(token), token.parent];
  const sources = [
    ...(reading?.figure.sources ?? []),
    ...(reading?.lights.map(({ source }) => source) ?? []),
  ];
  const source = sources.find(({ lamp }) => lamp?.uuid === item.uuid);
  if (!source || !scene) return { illuminated: [], dim: [] };
  const holderId = holderIdOf(source, scene);
  const reached = sceneLightOf(scene).engine.reachedBy(source);
  const seated = (status: keyof FilledPlaces): TokenDocument.Implementation[] =>
    reached
      .filter(({ place }) => place?.source.id === source.id && place.status === status)
      .sort((a, b) => Number(b.figure.id === holderId) - Number(a.figure.id === holderId))
      .flatMap(({ figure }) => scene.tokens.get(figure.id) ?? []);
  return { illuminated: seated("illuminated"), dim: seated("dim") };
}
