import { LightField, type Spot } from "./field";
import { countHeads, crowdsOf } from "./head-count";
import { byId, type Figure, isOnStorey, type Source, type Stage } from "./input";
import { type Reading, readingOf } from "./reading";
import { WallGrid } from "./wall-grid";

/** The light on one scene. Figures come, go and move cheaply; a change to the stage needs a new engine. */
export class LightEngine {
  readonly #stage: Stage;
  readonly #headCount: boolean;
  readonly #fields = new Map<string, LightField>();
  readonly #spots = new Map<string, Spot>();
  readonly #readings = new Map<string, Reading>();

  constructor(stage: Stage, { headCount }: { headCount: boolean }) {
    this.#stage = stage;
    this.#headCount = headCount;
  }

  /** Adds a figure, or replaces the one with its id. */
  put(figure: Figure): void {
    this.remove(figure.id);
    this.#spots.set(figure.id, this.#field(figure.storey).add(figure));
  }

  remove(id: string): void {
    const spot = this.#spots.get(id);
    if (spot) this.#field(spot.figure.storey).remove(spot);
    this.#spots.delete(id);
    this.#readings.delete(id);
  }

  /** Works out what the edits since the last call have changed, and gives every reading made anew. */
  settle(): Reading[] {
    const changed = [...this.#fields.values()].flatMap((field) => field.takeChanges());
    const spots = this.#headCount ? [...crowdsOf(changed)] : changed;
    const count = this.#headCount ? countHeads(spots) : null;
    const readings = spots.map((spot) => readingOf(spot, count));
    for (const reading of readings) this.#readings.set(reading.figure.id, reading);
    return readings;
  }

  /** As of the last `settle`. */
  read(id: string): Reading | undefined {
    return this.#readings.get(id);
  }

  /** Everyone whom a token's light reaches, nearest first. */
  reachedBy(source: Source): Reading[] {
    const beam = this.#spots.get(source.tokenId ?? "")?.beams.find((each) => each.source.id === source.id);
    const hits = beam?.hits.toSorted((a, b) => a.distance - b.distance || byId(a.spot.figure, b.spot.figure));
    return hits?.flatMap(({ spot }) => this.read(spot.figure.id) ?? []) ?? [];
  }

  #field(storey: string): LightField {
    const field = this.#fields.get(storey) ?? fieldOf(this.#stage, storey, wallsOf(this.#stage, storey));
    this.#fields.set(storey, field);
    return field;
  }
}

export function wallsOf(stage: Stage, storey: string): WallGrid {
  return new WallGrid(stage.walls.filter((wall) => isOnStorey(wall.storeys, storey)));
}

export function fieldOf(stage: Stage, storey: string, walls: WallGrid): LightField {
  const lights = [];
  for (const { source, elevation, storeys } of stage.lights) {
    if (!isOnStorey(storeys, storey)) continue;
    if (stage.ambientAt({ x: source.x, y: source.y, elevation, storey }).level !== "void")
      lights.push(source);
  }
  return new LightField(walls, stage, lights);
}

/** The light on a scene, worked out once. */
export function surveyOf(stage: Stage, figures: readonly Figure[], rules: { headCount: boolean }): Reading[] {
  const engine = new LightEngine(stage, rules);
  for (const figure of figures) engine.put(figure);
  engine.settle();
  return figures.flatMap((figure) => engine.read(figure.id) ?? []);
}
