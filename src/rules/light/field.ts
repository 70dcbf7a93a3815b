import { DarknessSources } from "./darkness";
import { decidingSources } from "./deciding-sources";
import type { AmbientLevel, SceneInput, ScenePosition, SourceInput, TokenInput } from "./input";
import type { Cell, SourceNode, TokenNode } from "./nodes";
import { distanceIfReached, isInRadius, levelFrom } from "./reach";
import { removeUnordered, SpatialHash } from "./spatial-hash";
import type { WallGrid } from "./wall-grid";
import { STEPS } from "./work";

const SPACES_PER_CELL = 16;

/** Which sources reach which tokens on one scene level. A move casts only the rays to and from the mover. */
export class LightField {
  readonly #walls: WallGrid;
  readonly #ambientAt: (position: ScenePosition) => AmbientLevel;
  readonly #cells: SpatialHash<Cell>;
  readonly #decidingOnly: boolean;
  /** Darkness, and the lights that can overcome it: any change to one starts the field afresh. */
  #contenders: SourceInput[] = [];
  #darkness: DarknessSources | null = null;
  #stale = true;
  #changed: TokenNode[] = [];

  constructor(
    walls: WallGrid,
    { gridSize: space, ambientAt }: SceneInput,
    lights: readonly SourceInput[],
    decidingOnly = false,
  ) {
    this.#decidingOnly = decidingOnly;
    this.#walls = walls;
    this.#ambientAt = ambientAt;
    this.#cells = new SpatialHash(space * SPACES_PER_CELL, () => ({ tokenNodes: [], sourceNodes: [] }));
    for (const source of lights) this.#addSource(source);
  }

  add(token: TokenInput): TokenNode {
    const ambient = this.#ambientAt(token);
    const cell = this.#cells.at(token.x, token.y);
    const sourceNodes = [];
    if (ambient.level !== "void")
      for (const source of token.sources) sourceNodes.push(this.#addSource(source));
    const tokenNode: TokenNode = {
      token,
      ambient,
      darkness: null,
      hits: [],
      sourceNodes,
      cell,
      changed: false,
    };
    cell.tokenNodes.push(tokenNode);
    if (!this.#stale) this.#light(tokenNode);
    return tokenNode;
  }

  remove(tokenNode: TokenNode): void {
    removeUnordered(tokenNode.cell.tokenNodes, tokenNode);
    for (const sourceNode of tokenNode.sourceNodes) this.#removeSource(sourceNode);
    this.#unlight(tokenNode);
    if (tokenNode.changed) removeUnordered(this.#changed, tokenNode);
  }

  /** Brings the field up to date, and gives the tokens whose light may differ since the last call. */
  takeChanges(): TokenNode[] {
    if (this.#stale) this.#relight();
    const changed = this.#changed;
    for (const tokenNode of changed) tokenNode.changed = false;
    this.#changed = [];
    return changed;
  }

  #relight(): void {
    const darkness = new DarknessSources(this.#walls, this.#contenders);
    this.#darkness = darkness.exists ? darkness : null;
    for (const { tokenNodes, sourceNodes } of this.#cells.used) {
      for (const tokenNode of tokenNodes) {
        this.#unlight(tokenNode);
        this.#light(tokenNode);
        this.#walls.work?.add(STEPS.pair * sourceNodes.length + STEPS.hit * tokenNode.hits.length);
      }
    }
    this.#stale = false;
  }

  #light(tokenNode: TokenNode): void {
    const { token, cell } = tokenNode;
    tokenNode.darkness = this.#darkness?.at(token) ?? null;
    const sourceNodes = this.#decidingOnly ? this.#deciding(tokenNode) : cell.sourceNodes;
    for (const sourceNode of sourceNodes)
      if (isInRadius(sourceNode.source, token)) this.#cast(sourceNode, tokenNode);
    this.#mark(tokenNode);
  }

  /** Apart from `#light`, which would otherwise pay for this closure on every move. */
  #deciding(tokenNode: TokenNode): SourceNode[] {
    const { token, cell } = tokenNode;
    return decidingSources(cell.sourceNodes, token, (source) => this.#distanceIfLit(source, tokenNode) >= 0);
  }

  #unlight({ hits }: TokenNode): void {
    for (let hit = hits.pop(); hit; hit = hits.pop()) {
      removeUnordered(hit.sourceNode.hits, hit);
      // A place may have come free, and one neighbour is enough to have the lamp counted again.
      const neighbour = hit.sourceNode.source.lamp?.places && hit.sourceNode.hits[0];
      if (neighbour) this.#mark(neighbour.tokenNode);
    }
  }

  #addSource(source: SourceInput): SourceNode {
    if (source.isDarkness || source.priority > 0) {
      this.#contenders.push(source);
      this.#stale = true;
    }
    // The extra pixel covers a token on the very edge.
    const cells = source.isDarkness ? [] : this.#cells.around(source.x, source.y, source.reach + 1);
    this.#walls.work?.add(STEPS.filing * cells.length);
    const sourceNode: SourceNode = { source, hits: [], cells };
    for (const cell of cells) {
      cell.sourceNodes.push(sourceNode);
      if (this.#stale) continue;
      for (const tokenNode of cell.tokenNodes)
        if (isInRadius(source, tokenNode.token)) this.#cast(sourceNode, tokenNode);
    }
    return sourceNode;
  }

  #removeSource(sourceNode: SourceNode): void {
    if (this.#contenders.includes(sourceNode.source)) {
      removeUnordered(this.#contenders, sourceNode.source);
      this.#stale = true;
    }
    for (const cell of sourceNode.cells) removeUnordered(cell.sourceNodes, sourceNode);
    for (const hit of sourceNode.hits) {
      removeUnordered(hit.tokenNode.hits, hit);
      this.#mark(hit.tokenNode);
    }
  }

  /** How far a source is from a token within its radius, or −1 if its light does not get there. */
  #distanceIfLit(source: SourceInput, { token, ambient }: TokenNode): number {
    const distance = distanceIfReached(this.#walls, source, token);
    return distance < 0 || ambient.level === "void" || this.#darkness?.swallows(source, token)
      ? -1
      : distance;
  }

  #cast(sourceNode: SourceNode, tokenNode: TokenNode): void {
    const { source } = sourceNode;
    const distance = this.#distanceIfLit(source, tokenNode);
    if (distance < 0) return;
    const hit = { sourceNode, tokenNode, distance, level: levelFrom(source, distance) };
    sourceNode.hits.push(hit);
    tokenNode.hits.push(hit);
    this.#mark(tokenNode);
  }

  #mark(tokenNode: TokenNode): void {
    if (tokenNode.changed) return;
    tokenNode.changed = true;
    this.#changed.push(tokenNode);
  }
}
