import { requireGM } from "../../host/refusal";
import { isActorType, isPerson } from "../../model/document-types";
import { sideOf } from "../../model/tokens";
import { isGloballyLit, openAir } from "../../rules/light/ambient";
import { exposureOf } from "../../rules/light/levels";
import { pictureFaultOf } from "../../rules/light/picture";
import { feetInUnit } from "../../rules/units";
import { sceneDataOf } from "../document-input";
import type { SceneLightFlags } from "../flags";
import { environmentOf } from "../input/environment";
import { unpaintedRegionsOf } from "./unpainted-regions";

const GLOBAL_LIGHT = { enabled: true, darkness: { min: 0, max: 1 } };
const DAY = { darknessLevel: 0, globalLight: GLOBAL_LIGHT };

const SCENE_FIXES = {
  visionOn: { tokenVision: true },
  dungeon: { environment: { darknessLevel: 1, globalLight: { enabled: false } } },
  daylight: { environment: DAY, flags: { lampbearer: { sunlight: true } } },
  keepDim: { flags: { lampbearer: { level: "dim" } } },
  drawDim: { environment: { darknessLevel: 0.75, globalLight: { ...GLOBAL_LIGHT, bright: false } } },
  drawLit: { environment: DAY },
  feet: { grid: { units: "ft", distance: 5 } },
} satisfies Record<string, Scene.UpdateData>;

const TOKEN_FIXES = {
  link: { actorLink: true },
  giveSight: { sight: { enabled: true } },
  befriend: { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY },
};

const FIX_TO_DRAW = { dark: "dungeon", dim: "drawDim", illuminated: "drawLit" } as const;

type Fix = keyof typeof SCENE_FIXES | keyof typeof TOKEN_FIXES;

/** Something that will surprise the GM on this map. */
interface SceneProblem {
  kind: string;
  /** The ways to put it right, the likeliest first. */
  fixes: Fix[];
  /** The tokens or regions that it is about. */
  documents: { id: string | null; name: string }[];
}

function sceneFindings(scene: Scene.Implementation): SceneProblem[] {
  const environment = environmentOf(sceneDataOf(scene));
  const { level, sunlight, tokenVision, darkness } = environment;
  const exposure = exposureOf(openAir(environment, darkness).level);
  // Until the GM says that a map is meant to be lit, it is taken for a dungeon.
  const isMeantLit = level ? exposure !== "dark" : sunlight;
  const isVisionMissing = !tokenVision && !isMeantLit;
  // With neither vision nor a level, the map counts as lit only until vision is turned on.
  const fault = isVisionMissing && !level ? null : pictureFaultOf(environment);
  const checks: [kind: string | false | null, ...fixes: Fix[]][] = [
    [isVisionMissing && "visionOff", "visionOn"],
    [
      isGloballyLit(environment, darkness) && !level && !sunlight && "globalLight",
      "dungeon",
      exposure === "dim" ? "keepDim" : "daylight",
    ],
    fault === "looksLit" && !level ? [fault, "dungeon", "daylight"] : [fault, FIX_TO_DRAW[exposure]],
    [feetInUnit(scene._source.grid.units) === null && "unknownUnits", "feet"],
  ];
  const regions = unpaintedRegionsOf(scene, exposure);
  return [
    ...checks.flatMap(([kind, ...fixes]) => (kind ? { kind, fixes, documents: [] } : [])),
    ...(regions.length > 0 ? [{ kind: "unpaintedRegions", fixes: [], documents: regions }] : []),
  ];
}

function tokenFindings(scene: Scene.Implementation): SceneProblem[] {
  const people = scene.tokens.filter((token) => isPerson(token.actor));
  // Several unlinked tokens of one hireling are several people.
  const isOneOfMany = (token: TokenDocument.Implementation): boolean =>
    isActorType(token.actor, "hireling") &&
    people.some((other) => other !== token && other.actorId === token.actorId);
  const findings: SceneProblem[] = [
    {
      kind: "unlinked",
      fixes: ["link"],
      documents: people.filter((token) => !token.actorLink && !isOneOfMany(token)),
    },
    {
      kind: "sightless",
      fixes: ["giveSight"],
      documents: people.filter((token) => !token._source.sight.enabled),
    },
    {
      kind: "hostile",
      fixes: ["befriend"],
      documents: people.filter((token) => sideOf(token) !== "friendly"),
    },
  ];
  return findings.filter(({ documents }) => documents.length > 0);
}

export function sceneProblemsOf(scene: Scene.Implementation): SceneProblem[] {
  return [...sceneFindings(scene), ...tokenFindings(scene)];
}

function isSceneFix(fix: Fix): fix is keyof typeof SCENE_FIXES {
  return fix in SCENE_FIXES;
}

export async function applyFix(
  scene: Scene.Implementation,
  { documents }: SceneProblem,
  fix: Fix,
): Promise<void> {
  requireGM(game.user);
  // Foundry changes the data that it is given.
  if (isSceneFix(fix)) await scene.update(structuredClone(SCENE_FIXES[fix]));
  else {
    const updates = documents.map(({ id }) => ({ _id: id, ...structuredClone(TOKEN_FIXES[fix]) }));
    await scene.updateEmbeddedDocuments("Token", updates);
  }
}

export async function setSceneLightFlags(
  scene: Scene.Implementation,
  lampbearer: SceneLightFlags,
): Promise<void> {
  requireGM(game.user);
  await scene.update({ flags: { lampbearer } });
}
