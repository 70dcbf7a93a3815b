import type { MapSize } from "./plan";
import type { SeededRandom } from "./random";
import { grazesEdge, grazesRoute, grazesSection, grazesSite, routesBetween, type Route } from "./routes";
import { sectionsTouch, type MapSection } from "./sections";
import type { CaveSite } from "./sites";

export interface Passage extends Route {
  from: CaveSite;
  to: CaveSite;
  /** Going from `from` to `to`. */
  slope: "level" | "up" | "down";
}

/** Smaller sections are too slight to notice as solid. */
const SLIVER = 9;

/** The caves dug so far. Each is dug from an earlier one, so all can be reached. */
export class Network {
  readonly passages: Passage[] = [];
  readonly solids: MapSection[] = [];
  /** Each cave's floor number, kept so that the climbs round a loop add up. */
  readonly #floors = new Map<CaveSite, number>();
  readonly #neighbors = new Map<CaveSite, CaveSite[]>();
  readonly #routes: Route[];

  constructor(
    private readonly map: MapSize,
    private readonly sections: MapSection[],
    readonly first: CaveSite,
    readonly entrance: Route,
    private readonly random: SeededRandom,
  ) {
    this.#routes = [entrance];
    if (this.#findSolidFor(first, entrance)) this.#floors.set(first, 0);
  }

  get caves(): CaveSite[] {
    return [...this.#floors.keys()];
  }

  has(site: CaveSite): boolean {
    return this.#floors.has(site);
  }

  exitsOf(cave: CaveSite): number {
    return (this.#neighbors.get(cave)?.length ?? 0) + Number(cave === this.first);
  }

  /** Digs a passage, and the cave at its far end if that is new, unless the rules leave no way. */
  dig(from: CaveSite, to: CaveSite): boolean {
    if (this.#neighbors.get(from)?.includes(to) || this.solids.includes(to.section)) return false;
    if (!this.has(to) && this.#routes.some((route) => grazesSite(route, to))) return false;
    const start = this.#floors.get(from) ?? 0;
    for (const route of routesBetween(from, to, this.random)) {
      const end = this.#floors.get(to) ?? start + this.#riseOf(route);
      if ((end !== start) !== Boolean(route.corner)) continue;
      if (!this.#isClear(route, [from, to]) || !this.#findSolidFor(to, route)) continue;
      this.#floors.set(to, end);
      this.#add({ ...route, from, to, slope: end === start ? "level" : end > start ? "up" : "down" });
      return true;
    }
    return false;
  }

  #riseOf({ corner }: Route): number {
    if (!corner) return 0;
    return this.random.odds(0.6) ? -1 : 1;
  }

  #add(passage: Passage): void {
    const { from, to } = passage;
    this.passages.push(passage);
    this.#routes.push(passage);
    this.#neighbors.set(from, [...(this.#neighbors.get(from) ?? []), to]);
    this.#neighbors.set(to, [...(this.#neighbors.get(to) ?? []), from]);
  }

  #isClear(route: Route, ends: CaveSite[]): boolean {
    return !(
      grazesEdge(route, this.map) ||
      this.solids.some((solid) => grazesSection(route, solid)) ||
      this.caves.some((cave) => !ends.includes(cave) && grazesSite(route, cave)) ||
      this.#routes.some((other) => grazesRoute(route, other, ends))
    );
  }

  /** Sees that a site's section touches a solid one, making an untouched neighbour solid if need be. */
  #findSolidFor({ section }: CaveSite, way: Route): boolean {
    if (this.solids.some((solid) => sectionsTouch(solid, section))) return true;
    const solid = this.sections
      .filter((other) => other.area > SLIVER && sectionsTouch(other, section))
      .sort((a, b) => a.area - b.area)
      .find((other) => ![way, ...this.#routes].some((route) => grazesSection(route, other)));
    if (solid) this.solids.push(solid);
    return Boolean(solid);
  }
}
