/** As much of each token's actor as a scene export holds. */
import { documentId } from "../host/ids";
import { NO_ACTOR, type ActorInput } from "../light/input/token";
import { fuelLeft } from "../rules/lamps/fuel";
import type { EmittedLight } from "../rules/lamps/kinds";
import { blindFrom } from "../rules/light/modifiers";
import type { LampSystem } from "./delta-schema";
import type { SceneFile } from "./scene-schema";

type FileToken = SceneFile["tokens"][number];

const FLOOR_ACTOR_ID = documentId("floor");

interface FileActor extends ActorInput {
  /** The world has more of it than the file, so it may have other lamps and other eyes. */
  isMissing: boolean;
  /** The uuids of lamps that may have burnt down since their fuel was stored. */
  onTheClock: string[];
}

/** An export has no clock, so a lamp is taken as it was when last lit, filled or moved. */
function emittedLightOf(lamp: LampSystem): EmittedLight | null {
  const { kind, brightness, litAt, places, duration, laterStages } = lamp;
  const stages = [duration || Infinity, ...laterStages.map((stage) => stage.duration)];
  const had = duration ? (lamp.had ?? duration) : Infinity;
  const { stage, seconds } = fuelLeft({ stages, stage: lamp.stage, had, burningSince: null }, 0);
  if (!lamp.lit || lamp.shuttered || lamp.quantity <= 0 || seconds <= 0) return null;
  const { radii } = laterStages[stage - 1] ?? lamp;
  return { kind, radii, places: places.limited ? places : null, brightness, litAt, color: null };
}

/** An export may not have its scene's id. */
const withinScene = (uuid: string): string => uuid.replace(/^Scene\.[^.]+\./, "");

export function fileActorOf({ _id, actorId, actorLink, delta }: FileToken, index: number): FileActor {
  // A linked token may keep a delta, which Foundry ignores.
  const { items = [], effects = [], system } = actorLink ? {} : delta;
  const actor = actorLink ? `Actor.${actorId}` : `Token.${_id ?? index}.Actor.${actorId}`;
  const lamps = items.flatMap((item, place) => {
    const emitted = item && emittedLightOf(item.system);
    if (!emitted) return [];
    const { tended, duration, hadAt } = item.system;
    const burnsDown = !tended && duration > 0 && typeof hadAt === "number";
    return { ...emitted, id: item._id ?? String(place), uuid: `${index}.${place}`, burnsDown };
  });
  const onTheClock = lamps.filter(({ burnsDown }) => burnsDown).map(({ uuid }) => uuid);
  const bearer = { ...NO_ACTOR, actor, lamps, onTheClock, isMissing: false };
  if (actorId === FLOOR_ACTOR_ID)
    return {
      ...bearer,
      leftBy: { owner: withinScene(system?.owner ?? "") || null, side: system?.side ?? "neutral" },
    };
  if (!actorId) return bearer;

  const statuses = effects.flatMap((effect) => (effect.disabled ? [] : effect.statuses));
  // Characters are linked and monsters are not, so each is given the sight that it starts with.
  const sight = system?.sight ?? (actorLink ? "ordinary" : "darkSeeing");
  const conditions = statuses.includes("blind") ? (["blinded"] as const) : [];
  return {
    ...bearer,
    isMissing: true,
    takesPlace: (sight === "ordinary" || sight === "dimTrained") && !statuses.includes("dead"),
    follows: system?.with?.holder ? { ...system.with, holder: withinScene(system.with.holder) } : null,
    blindFrom: blindFrom({ sight, weakness: system?.weakness ?? "none", shadedEyes: false, conditions }),
  };
}
