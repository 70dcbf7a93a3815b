import { Collection } from "../core/collection";
import { onViewedLevel, PointSource } from "./sources";

const ADJUSTMENTS = [
  (_level, by) => by,
  (level, by) => level * (1 - by),
  (level, by) => 1 - (1 - level) * (1 - by),
];

/** The light on the viewed scene. A token's part changes only when its sources are initialised again. */
export class Effects {
  lightSources = new Collection();
  darknessSources = new Collection();
  visionSources = new Collection();

  setLight(sourceId, source) {
    this.lightSources.delete(sourceId);
    this.darknessSources.delete(sourceId);
    if (source) (source.data.negative ? this.darknessSources : this.lightSources).set(sourceId, source);
    canvas.perception.update({ refreshLighting: true });
  }

  setAmbientLight(light) {
    const { x, y, elevation, rotation, walls, hidden, config } = light;
    const [dim, bright] = [config.dim, config.bright].map(
      (radius) => radius * canvas.dimensions.distancePixels,
    );
    const data = {
      ...config.toObject(),
      x,
      y,
      elevation,
      rotation,
      walls,
      dim,
      bright,
      disabled: hidden || !onViewedLevel(light),
    };
    this.setLight(`AmbientLight.${light.id}`, new PointSource({ document: light }, "light", data));
  }

  forgetWalls() {
    for (const source of [...this.lightSources, ...this.darknessSources, ...this.visionSources])
      source.forgetWalls();
  }

  getDarknessLevel(point) {
    const level = canvas.scene.environment.darknessLevel;
    const adjusted = canvas.scene.regions
      .filter((region) => onViewedLevel(region) && region.testPoint(point))
      .flatMap((region) =>
        region.behaviors.filter(({ type, active }) => active && type === "adjustDarknessLevel"),
      )
      .map(({ system }) => ADJUSTMENTS[system.mode](level, system.modifier));
    return adjusted.length ? Math.min(...adjusted) : level;
  }

  #isSmothered(source, point) {
    const covers = (darkness) =>
      darkness.testPoint(point) || (source instanceof PointSource && darkness.testPoint(source));
    return this.darknessSources.some(
      (darkness) => darkness.active && darkness.data.priority >= source.data.priority && covers(darkness),
    );
  }

  testInsideLight(point, { condition = () => true } = {}) {
    const lights = (source) =>
      source.active && condition(source) && source.testPoint(point) && !this.#isSmothered(source, point);
    return lights(canvas.environment.globalLightSource) || this.lightSources.some(lights);
  }

  testInsideDarkness(point, { condition = () => true } = {}) {
    return this.darknessSources.some(
      (source) => source.active && condition(source) && source.testPoint(point),
    );
  }
}

/** The scene's global light, in the shape of a source. */
export const globalLightSource = {
  isPreview: false,
  get active() {
    return canvas.scene.environment.globalLight.enabled;
  },
  get data() {
    const { maxR } = canvas.dimensions;
    return {
      x: 0,
      y: 0,
      dim: maxR,
      bright: canvas.scene.environment.globalLight.bright ? maxR : 0,
      priority: -Infinity,
    };
  },
  testPoint(point) {
    const { min, max } = canvas.scene.environment.globalLight.darkness;
    const level = canvas.effects.getDarknessLevel(point);
    return level >= min && level <= max;
  },
};
