import type { Point } from "../geometry";
import { carve } from "./carve";
import type { DistanceField } from "./distance-field";
import { areaOf, minBy } from "./geometry";
import { layOut, type Layout } from "./layout";
import { mapSizeOf, type CavePlan } from "./plan";
import { SeededRandom } from "./random";
import { findRiverFeatures, type River } from "./river";
import { riverCourse } from "./river-course";

export interface CaveComplex extends Layout {
  plan: CavePlan;
  field: DistanceField;
  /** Where floor meets rock, as closed rings. */
  outline: Point[][];
  river?: River;
}

export function generateCaveComplex(plan: CavePlan): CaveComplex {
  const layout = layOut(plan.seed, mapSizeOf(plan.size));
  const course = plan.river ? riverCourse(layout, new SeededRandom(plan.seed, "river")) : [];
  const field = carve(plan.seed, layout, course);
  // Noise leaves a few sealed bubbles in the rock; the complex is the largest space.
  const outline = minBy(field.outlines(), ([rim = []]) => -areaOf(rim)) ?? [];
  return {
    ...layout,
    plan,
    field,
    outline,
    river: plan.river ? findRiverFeatures(course, layout, field) : undefined,
  };
}
