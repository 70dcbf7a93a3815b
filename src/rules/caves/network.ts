import type { Chance } from "./chance";
import { grazesEdge, grazesRoute, grazesSection, grazesSite, routesBetween, type Route } from "./routes";
import { touches, type Section } from "./sections";
import type { Sheet } from "./sheet";
import type { Site } from "./sites";

export interface Passage extends Route {
  from: Site;
  to: Site;
  /** Going from `from` to `to`. */
  slope: "level" | "up" | "down";
}

/** Smaller sections are too slight to notice as solid. */
const SLIVER = 9;

/** The caves dug so far. Each is dug from an earlier one, so all can be reached. */
export class Network {
  readonly passages: Passage[] = [];
  readonly solids: Section[] = [];
  /** Each cave's storey, kept so that the climbs round a loop add up. */
  readonly #storeys = new Map<Site, number>();
  readonly #neighbors = new Map<Site, Site[]>();
  readonly #routes: Route[];

  constructor(
    private readonly sheet: Sheet,
    private readonly sections: Section[],
    readonly first: Site,
    readonly entrance: Route,
    private readonly chance: Chance,
  ) {
    this.#routes = [entrance];
    if (this.#findSolidFor(first, entrance)) this.#storeys.set(first, 0);
  }

  get caves(): Site[] {
    return [...this.#storeys.keys()];
  }

  has(site: Site): boolean {
    return this.#storeys.has(site);
  }

  exitsOf(cave: Site): number {
    return (this.#neighbors.get(cave)?.length ?? 0) + Number(cave === this.first);
  }

  /** Digs a passage, and the cave at its far end if that is new, unless the rules leave no way. */
  dig(from: Site, to: Site): boolean {
    if (this.#neighbors.get(from)?.includes(to) || this.solids.includes(to.section)) return false;
    if (!this.has(to) && this.#routes.some((route) => grazesSite(route, to))) return false;
    const start = this.#storeys.get(from) ?? 0;
    for (const route of routesBetween(from, to, this.chance)) {
      const end = this.#storeys.get(to) ?? start + this.#riseOf(route);
      if ((end !== start) !== Boolean(route.corner)) continue;
      if (!this.#isClear(route, [from, to]) || !this.#findSolidFor(to, route)) continue;
      this.#storeys.set(to, end);
      this.#add({ ...route, from, to, slope: end === start ? "level" : end > start ? "up" : "down" });
      return true;
    }
    return false;
  }

  #riseOf({ corner }: Route): number {
    if (!corner) return 0;
    return this.chance.odds(0.6) ? -1 : 1;
  }

  #add(passage: Passage): void {
    const { from, to } = passage;
    this.passages.push(passage);
    this.#routes.push(passage);
    this.#neighbors.set(from, [...(this.#neighbors.get(from) ?? []), to]);
    this.#neighbors.set(to, [...(this.#neighbors.get(to) ?? []), from]);
  }

  #isClear(route: Route, ends: Site[]): boolean {
    return !(
      grazesEdge(route, this.sheet) ||
      this.solids.some((solid) => grazesSection(route, solid)) ||
      this.caves.some((cave) => !ends.includes(cave) && grazesSite(route, cave)) ||
      this.#routes.some((other) => grazesRoute(route, other, ends))
    );
  }

  /** Sees that a site's section touches a solid one, making an untouched neighbour solid if need be. */
  #findSolidFor({ section }: Site, way: Route): boolean {
    if (this.solids.some((solid) => touches(solid, section))) return true;
    const solid = this.sections
      .filter((other) => other.area > SLIVER && touches(other, section))
      .sort((a, b) => a.area - b.area)
      .find((other) => ![way, ...this.#routes].some((route) => grazesSection(route, other)));
    if (solid) this.solids.push(solid);
    return Boolean(solid);
  }
}
