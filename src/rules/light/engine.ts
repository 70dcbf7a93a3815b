import { LightField } from "./field";
import { countHeads, tokensSharingLamps } from "./head-count";
import { byId, isOnSceneLevel, type SceneInput, type SourceInput, type TokenInput } from "./input";
import type { TokenNode } from "./nodes";
import { resultOfNode, type LightResult } from "./result";
import { WallGrid } from "./wall-grid";
import { STEPS, type WorkMeter } from "./work";

interface EngineOptions {
  headCount: boolean;
  /** Leaves out of `lights` those that decide nothing. Only for an engine that is updated once. */
  decidingOnly?: boolean;
  work?: WorkMeter;
}

/** The light on one scene. Tokens come, go and move cheaply; a change to walls, lights or regions needs a new engine. */
export class LightEngine {
  readonly #sceneInput: SceneInput;
  readonly #headCount: boolean;
  readonly #decidingOnly: boolean;
  readonly #work: WorkMeter | undefined;
  readonly #fields = new Map<string, LightField>();
  readonly #nodes = new Map<string, TokenNode>();
  readonly #results = new Map<string, LightResult>();

  constructor(sceneInput: SceneInput, { headCount, decidingOnly = false, work }: EngineOptions) {
    this.#sceneInput = sceneInput;
    this.#headCount = headCount;
    this.#decidingOnly = decidingOnly;
    this.#work = work;
  }

  /** Adds a token, or replaces the one with its id. */
  setToken(token: TokenInput): void {
    this.removeToken(token.id);
    this.#nodes.set(token.id, this.#field(token.sceneLevel).add(token));
  }

  removeToken(id: string): void {
    const tokenNode = this.#nodes.get(id);
    if (tokenNode) this.#field(tokenNode.token.sceneLevel).remove(tokenNode);
    this.#nodes.delete(id);
    this.#results.delete(id);
  }

  /** Works out what the edits since the last call have changed, and gives every reading made anew. */
  update(): LightResult[] {
    const changed = [...this.#fields.values()].flatMap((field) => field.takeChanges());
    const tokenNodes = this.#headCount ? [...tokensSharingLamps(changed)] : changed;
    const count = this.#headCount ? countHeads(tokenNodes, this.#work) : null;
    const results = tokenNodes.map((tokenNode) => resultOfNode(tokenNode, count));
    for (const result of results) this.#results.set(result.token.id, result);
    return results;
  }

  /** As of the last `update`. */
  resultOf(id: string): LightResult | undefined {
    return this.#results.get(id);
  }

  /** Everyone whom a token's light reaches, nearest first. */
  reachedBy(source: SourceInput): LightResult[] {
    const sourceNode = this.#nodes
      .get(source.tokenId ?? "")
      ?.sourceNodes.find((each) => each.source.id === source.id);
    const hits = sourceNode?.hits.toSorted(
      (a, b) => a.distance - b.distance || byId(a.tokenNode.token, b.tokenNode.token),
    );
    return hits?.flatMap(({ tokenNode }) => this.resultOf(tokenNode.token.id) ?? []) ?? [];
  }

  #field(sceneLevel: string): LightField {
    const field =
      this.#fields.get(sceneLevel) ??
      lightFieldOf(
        this.#sceneInput,
        sceneLevel,
        wallGridOf(this.#sceneInput, sceneLevel, this.#work),
        this.#decidingOnly,
      );
    this.#fields.set(sceneLevel, field);
    return field;
  }
}

export function wallGridOf(sceneInput: SceneInput, sceneLevel: string, work?: WorkMeter): WallGrid {
  work?.add(STEPS.pair * (sceneInput.walls.length + sceneInput.lights.length));
  return new WallGrid(
    sceneInput.walls.filter((wall) => isOnSceneLevel(wall.sceneLevels, sceneLevel)),
    work,
  );
}

export function lightFieldOf(
  sceneInput: SceneInput,
  sceneLevel: string,
  walls: WallGrid,
  decidingOnly = false,
): LightField {
  const lights = [];
  for (const { source, elevation, sceneLevels } of sceneInput.lights) {
    if (!isOnSceneLevel(sceneLevels, sceneLevel)) continue;
    if (sceneInput.ambientAt({ x: source.x, y: source.y, elevation, sceneLevel }).level !== "void")
      lights.push(source);
  }
  return new LightField(walls, sceneInput, lights, decidingOnly);
}

/** The light on a scene, worked out once. */
export function surveyScene(
  sceneInput: SceneInput,
  tokenInputs: readonly TokenInput[],
  options: EngineOptions,
): LightResult[] {
  const engine = new LightEngine(sceneInput, options);
  for (const token of tokenInputs) engine.setToken(token);
  engine.update();
  return tokenInputs.flatMap((token) => engine.resultOf(token.id) ?? []);
}
