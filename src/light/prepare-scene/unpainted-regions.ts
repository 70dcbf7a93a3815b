import * as v from "valibot";
import { exposureOf, isLighter, type LightStatus } from "../../rules/light/levels";
import { LIGHT_LEVEL_BEHAVIOR, LightLevelSystem } from "../flags";

function isUnpainted(
  region: RegionDocument.Implementation,
  scene: Scene.Implementation,
  around: LightStatus,
): boolean {
  const behaviors: { type: string; system: unknown }[] = region.behaviors
    .filter(({ active }) => active)
    .map(({ _source }) => _source);
  const { system } = behaviors.find(({ type }) => type === LIGHT_LEVEL_BEHAVIOR) ?? {};
  const inside = v.is(LightLevelSystem, system) ? exposureOf(system.level ?? "normal") : around;
  if (inside === around || behaviors.some(({ type }) => type === "adjustDarknessLevel")) return false;
  const needsDarkness = isLighter(around, inside);
  return !scene.lights.some(
    ({ _source: { x, y, elevation, hidden, config } }) =>
      !hidden && config.negative === needsDarkness && region.testPoint({ x, y, elevation }),
  );
}

/** The regions whose level differs from the scene's, with nothing in them to show it. */
export function unpaintedRegionsOf(
  scene: Scene.Implementation,
  around: LightStatus,
): RegionDocument.Implementation[] {
  return scene.regions.filter((region) => isUnpainted(region, scene, around));
}
