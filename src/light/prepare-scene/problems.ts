import { requireGM } from "../../host/refusal";
import { isActorType, isPerson } from "../../model/document-types";
import { sideOf } from "../../model/tokens";
import { DUSK, isInDarknessRange } from "../../rules/light/ambient";
import { isAtLeast } from "../../rules/light/levels";
import { feetInUnit } from "../../rules/units";
import { sceneLightFlags, type SceneLightFlags } from "../flags";

const SCENE_FIXES = {
  visionOn: { tokenVision: true },
  dungeon: { environment: { darknessLevel: 1, globalLight: { enabled: false } } },
  daylight: {
    environment: { darknessLevel: 0, globalLight: { enabled: true, darkness: { min: 0 } } },
    flags: { lampbearer: { sunlight: true } },
  },
  keepDim: { flags: { lampbearer: { level: "dim" } } },
  globalLightOn: { environment: { globalLight: { enabled: true, darkness: { min: 0, max: 1 } } } },
  feet: { grid: { units: "ft", distance: 5 } },
} satisfies Record<string, Scene.UpdateData>;

const TOKEN_FIXES = {
  link: { actorLink: true },
  giveSight: { sight: { enabled: true } },
  befriend: { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY },
};

type Fix = keyof typeof SCENE_FIXES | keyof typeof TOKEN_FIXES;

/** Something that will surprise the GM on this map. */
interface SceneProblem {
  kind: string;
  /** The ways to put it right, the likeliest first. */
  fixes: Fix[];
  tokens: TokenDocument.Implementation[];
}

function sceneFindings(scene: Scene.Implementation): SceneProblem[] {
  const { tokenVision, environment, grid, flags } = scene._source;
  const { darknessLevel, globalLight } = environment;
  const { level, sunlight } = sceneLightFlags(flags);
  const isGloballyLit = globalLight.enabled && isInDarknessRange(darknessLevel, globalLight.darkness);
  const isDeclaredLit = level ? isAtLeast(level, "dim") : sunlight;
  const isDusk = darknessLevel >= DUSK && !globalLight.bright;
  const checks: [kind: string, found: boolean, ...fixes: Fix[]][] = [
    ["visionOff", !tokenVision && !isDeclaredLit, "visionOn"],
    ["globalLight", isGloballyLit && !level && !sunlight, "dungeon", isDusk ? "keepDim" : "daylight"],
    ["drawnLit", isGloballyLit && level !== null && !isDeclaredLit, "dungeon"],
    ["looksLit", tokenVision && !isGloballyLit && !level && darknessLevel < DUSK, "dungeon", "daylight"],
    ["drawnDark", tokenVision && !isGloballyLit && level !== null && isDeclaredLit, "globalLightOn"],
    ["unknownUnits", feetInUnit(grid.units) === null, "feet"],
  ];
  return checks.flatMap(([kind, found, ...fixes]) => (found ? { kind, fixes, tokens: [] } : []));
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
      tokens: people.filter((token) => !token.actorLink && !isOneOfMany(token)),
    },
    {
      kind: "sightless",
      fixes: ["giveSight"],
      tokens: people.filter((token) => !token._source.sight.enabled),
    },
    { kind: "hostile", fixes: ["befriend"], tokens: people.filter((token) => sideOf(token) !== "friendly") },
  ];
  return findings.filter(({ tokens }) => tokens.length > 0);
}

export function sceneProblemsOf(scene: Scene.Implementation): SceneProblem[] {
  return [...sceneFindings(scene), ...tokenFindings(scene)];
}

function isSceneFix(fix: Fix): fix is keyof typeof SCENE_FIXES {
  return fix in SCENE_FIXES;
}

export async function applyFix(
  scene: Scene.Implementation,
  { tokens }: SceneProblem,
  fix: Fix,
): Promise<void> {
  requireGM(game.user);
  // Foundry changes the data that it is given.
  if (isSceneFix(fix)) await scene.update(structuredClone(SCENE_FIXES[fix]));
  else {
    const updates = tokens.map(({ id }) => ({ _id: id, ...structuredClone(TOKEN_FIXES[fix]) }));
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
