import { carve } from "./carve";
import { Chance } from "./chance";
import type { Field } from "./field";
import { areaOf, least, type Point } from "./geometry";
import { layOut, type Layout } from "./layout";
import type { CavePlan } from "./plan";
import { surveyRiver, type River } from "./river";
import { riverCourse } from "./river-course";
import { sheetOf } from "./sheet";

export interface Complex extends Layout {
  plan: CavePlan;
  field: Field;
  /** Where floor meets rock, as closed rings. */
  outline: Point[][];
  river?: River;
}

export function generateComplex(plan: CavePlan): Complex {
  const layout = layOut(plan.seed, sheetOf(plan.size));
  const course = plan.river ? riverCourse(layout, new Chance(plan.seed, "river")) : [];
  const field = carve(plan.seed, layout, course);
  // Noise leaves a few sealed bubbles in the rock; the complex is the largest space.
  const outline = least(field.outlines(), ([rim = []]) => -areaOf(rim)) ?? [];
  return {
    ...layout,
    plan,
    field,
    outline,
    river: plan.river ? surveyRiver(course, layout, field) : undefined,
  };
}
