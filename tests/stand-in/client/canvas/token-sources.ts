import { onViewedLevel, PointSource } from "./sources";

const SIGHT_SQUARES = 30;

/** The light that a token gives, and its sight. */
export const WithSources = (Base) =>
  class extends Base {
    get emitsLight() {
      return Boolean(this.light?.active);
    }

    getLightRadius(units) {
      return units === 0 ? 0 : Math.abs(units) * canvas.dimensions.distancePixels + this.externalRadius;
    }

    initializeSources(options) {
      this.initializeLightSource(options);
      this.initializeVisionSource(options);
    }

    initializeLightSource({ deleted = false } = {}) {
      const { light, rotation, hidden } = this.document;
      const reach = {
        dim: this.getLightRadius(light.dim),
        bright: this.getLightRadius(light.bright),
        externalRadius: this.externalRadius,
      };
      const data = {
        ...light.toObject(false),
        ...this.center,
        ...reach,
        rotation,
        disabled: hidden || !onViewedLevel(this.document),
      };
      this.light = deleted || !(light.dim || light.bright) ? undefined : new PointSource(this, "light", data);
      canvas.effects.setLight(this.sourceId, this.light);
    }

    /** The GM always sees the whole map; a player sees through every token they own. */
    initializeVisionSource({ deleted = false } = {}) {
      const { sight, hidden } = this.document;
      const sees = !deleted && sight.enabled && !hidden && this.isOwner && !game.user.isGM;
      const dim = SIGHT_SQUARES * canvas.grid.size;
      const unlit = Math.min(dim, this.getLightRadius(sight.range ?? Infinity));
      this.vision = sees
        ? new PointSource(this, "sight", {
            ...this.center,
            dim,
            bright: unlit,
            radius: unlit,
            visionMode: sight.visionMode,
          })
        : undefined;
      if (sees) canvas.effects.visionSources.set(this.sourceId, this.vision);
      else canvas.effects.visionSources.delete(this.sourceId);
      canvas.perception.update({ refreshVision: true });
    }
  };
