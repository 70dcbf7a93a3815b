import { distance, pointAt, type Point } from "../geometry";
import { BEDROCK, DistanceField } from "./distance-field";
import { boxAround } from "./geometry";
import type { Layout } from "./layout";
import { SeededRandom, type Noise } from "./random";
import { depthIn } from "./sections";
import type { CaveSite } from "./sites";

/** Half the width of the tightest squeeze: a token can always step from square to square along it. */
const SQUEEZE = 0.95;
/** The rock left round a solid section, at its thinnest. */
const SOLID_SKIN = 0.25;

/** Cuts the layout out of the rock. Each step may undo the one before, so the guarantees come last. */
export function carve(seed: string, layout: Layout, river: Point[]): DistanceField {
  const random = new SeededRandom(seed, "rock");
  const noise = random.noise();
  const field = new DistanceField(layout.map);
  const footways = [layout.entrance, ...layout.passages.map(({ course }) => course)].flat();

  for (const cave of layout.caves) hollow(field, cave, noise);
  bore(field, footways, (at) => 1.15 + 0.35 * noise(at, 6));
  bore(field, river, (at) => 1.3 + 0.3 * noise(at, 5));
  for (const cave of layout.caves) raisePillars(field, cave, [...footways, ...river], random);
  const roughness = (at: Point): number => 0.26 * noise(at, 2.1) + 0.15 * noise(at, 0.9);
  field.rework({ left: 0, top: 0, right: layout.map.width, bottom: layout.map.height }, (value, at) =>
    Math.abs(value) < 0.7 ? value + roughness(at) : value,
  );
  for (const solid of layout.solids) {
    field.rework(boxAround(solid.corners, 1.5), (value, at) => {
      const room = -depthIn(solid, at) - SOLID_SKIN;
      return room - 0.8 > value ? value : Math.min(value, room - 0.4 - 0.4 * noise(at, 2.6));
    });
  }
  bore(field, footways, () => SQUEEZE, 0.5);
  bore(field, river, (at) => 1.1 + 0.2 * noise(at, 1.6), 0.5);
  return field;
}

function hollow(field: DistanceField, cave: CaveSite, noise: Noise): void {
  const opened = (value: number, at: Point): number => {
    const lobes = cave.radius * (0.9 + 0.26 * noise(at, cave.radius * 1.25)) - distance(at, cave);
    if (lobes < -1.5) return Math.max(value, lobes);
    return Math.max(value, Math.min(lobes, depthIn(cave.section, at) + 0.25) + 0.5 * noise(at, 3.3));
  };
  field.rework(boxAround([cave], cave.radius - BEDROCK), opened, true);
}

function bore(
  field: DistanceField,
  course: Point[],
  radiusAt: (at: Point) => number,
  margin = -BEDROCK,
): void {
  for (const waypoint of course) field.open(waypoint, radiusAt(waypoint), margin);
}

/** Wide caves keep some columns, to throw shadows and hide behind. */
function raisePillars(field: DistanceField, cave: CaveSite, ways: Point[], random: SeededRandom): void {
  for (let tries = Math.floor(cave.radius * 2 - 6); tries > 0; tries--) {
    const pillar = pointAt(cave, random.between(0, 2 * Math.PI), cave.radius * random.between(0.3, 0.7));
    const radius = random.between(0.55, 1.1);
    if (field.at(pillar) < radius + 1.1) continue;
    if (ways.some((waypoint) => distance(waypoint, pillar) < radius + SQUEEZE + 0.3)) continue;
    field.rework(boxAround([pillar], radius + 2), (value, at) =>
      Math.min(value, distance(at, pillar) - radius),
    );
  }
}
