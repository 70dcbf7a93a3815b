import { Buckets, pluck } from "./buckets";
import { Darkness } from "./darkness";
import type { Ambient, Figure, Position, Source, Stage } from "./input";
import type { Level } from "./levels";
import { distanceIfReached, isInRadius, levelFrom } from "./reach";
import type { WallGrid } from "./wall-grid";

const SPACES_A_CELL = 16;

/** One source reaching one figure. It is listed at both ends, so either can move and take it away. */
export interface Hit {
  beam: Beam;
  spot: Spot;
  distance: number;
  level: Level;
}

/** A source, and whom it reaches. */
export interface Beam {
  source: Source;
  hits: Hit[];
  cells: Cell[];
}

/** A figure, and what reaches it. */
export interface Spot {
  figure: Figure;
  ambient: Ambient;
  darkness: Source | null;
  hits: Hit[];
  beams: Beam[];
  cell: Cell;
  /** Listed among the next changes. */
  changed: boolean;
}

interface Cell {
  spots: Spot[];
  beams: Beam[];
}

/** Which sources reach which figures on one storey. A move casts only the rays to and from the mover. */
export class LightField {
  readonly #walls: WallGrid;
  readonly #ambientAt: (position: Position) => Ambient;
  readonly #cells: Buckets<Cell>;
  /** Darkness, and the lights that can overcome it: any change to one starts the field afresh. */
  #contenders: Source[] = [];
  #darkness: Darkness | null = null;
  #stale = true;
  #changed: Spot[] = [];

  constructor(walls: WallGrid, { space, ambientAt }: Stage, lights: readonly Source[]) {
    this.#walls = walls;
    this.#ambientAt = ambientAt;
    this.#cells = new Buckets(space * SPACES_A_CELL, () => ({ spots: [], beams: [] }));
    for (const source of lights) this.#shine(source);
  }

  add(figure: Figure): Spot {
    const ambient = this.#ambientAt(figure);
    const cell = this.#cells.at(figure.x, figure.y);
    const beams = [];
    if (ambient.level !== "void") for (const source of figure.sources) beams.push(this.#shine(source));
    const spot: Spot = { figure, ambient, darkness: null, hits: [], beams, cell, changed: false };
    cell.spots.push(spot);
    if (!this.#stale) this.#light(spot);
    return spot;
  }

  remove(spot: Spot): void {
    pluck(spot.cell.spots, spot);
    for (const beam of spot.beams) this.#douse(beam);
    this.#unlight(spot);
    if (spot.changed) pluck(this.#changed, spot);
  }

  /** Brings the field up to date, and gives the spots whose light may differ since the last call. */
  takeChanges(): Spot[] {
    if (this.#stale) this.#relight();
    const changed = this.#changed;
    for (const spot of changed) spot.changed = false;
    this.#changed = [];
    return changed;
  }

  #relight(): void {
    const darkness = new Darkness(this.#walls, this.#contenders);
    this.#darkness = darkness.exists ? darkness : null;
    for (const { spots } of this.#cells.used) {
      for (const spot of spots) {
        this.#unlight(spot);
        this.#light(spot);
      }
    }
    this.#stale = false;
  }

  #light(spot: Spot): void {
    spot.darkness = this.#darkness?.at(spot.figure) ?? null;
    for (const beam of spot.cell.beams) if (isInRadius(beam.source, spot.figure)) this.#cast(beam, spot);
    this.#mark(spot);
  }

  #unlight({ hits }: Spot): void {
    for (let hit = hits.pop(); hit; hit = hits.pop()) {
      pluck(hit.beam.hits, hit);
      // A place may have come free, and one neighbour is enough to have the lamp counted again.
      const neighbour = hit.beam.source.lamp?.places && hit.beam.hits[0];
      if (neighbour) this.#mark(neighbour.spot);
    }
  }

  #shine(source: Source): Beam {
    if (source.isDarkness || source.priority > 0) {
      this.#contenders.push(source);
      this.#stale = true;
    }
    // The extra pixel covers a figure on the very edge.
    const cells = source.isDarkness ? [] : this.#cells.around(source.x, source.y, source.reach + 1);
    const beam: Beam = { source, hits: [], cells };
    for (const cell of cells) {
      cell.beams.push(beam);
      if (this.#stale) continue;
      for (const spot of cell.spots) if (isInRadius(source, spot.figure)) this.#cast(beam, spot);
    }
    return beam;
  }

  #douse(beam: Beam): void {
    if (this.#contenders.includes(beam.source)) {
      pluck(this.#contenders, beam.source);
      this.#stale = true;
    }
    for (const cell of beam.cells) pluck(cell.beams, beam);
    for (const hit of beam.hits) {
      pluck(hit.spot.hits, hit);
      this.#mark(hit.spot);
    }
  }

  #cast(beam: Beam, spot: Spot): void {
    const { source } = beam;
    const distance = distanceIfReached(this.#walls, source, spot.figure);
    if (distance < 0 || spot.ambient.level === "void" || this.#darkness?.swallows(source, spot.figure))
      return;
    const hit = { beam, spot, distance, level: levelFrom(source, distance) };
    beam.hits.push(hit);
    spot.hits.push(hit);
    this.#mark(spot);
  }

  #mark(spot: Spot): void {
    if (spot.changed) return;
    spot.changed = true;
    this.#changed.push(spot);
  }
}
