import { lightCacheOf } from "./cache";
import type { DerivedLight } from "./derived-light";

const PLAIN: DerivedLight = { light: null, darkSight: 0 };

/** What each token's placeable was last told. */
const shown = new WeakMap<TokenDocument.Implementation, DerivedLight>();

function cachedLightOf({ parent, id }: TokenDocument.Implementation): DerivedLight {
  return (parent && id && lightCacheOf(parent).derivedLightOf(id)) || PLAIN;
}

function deriveLight(token: TokenDocument.Implementation, { light }: DerivedLight): void {
  const stored = token._source.light;
  token.light = new foundry.data.LightData(
    foundry.utils.mergeObject(stored, light ?? {}, { inplace: false }),
    {
      parent: token,
    },
  );
}

/** Lamps make it glow and dark sight lets it see. Neither is ever stored: `_source` stays the GM's. */
export class LampbearerTokenDocument extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const derived = cachedLightOf(this);
    if (derived.light) deriveLight(this, derived);
  }

  protected override _prepareDetectionModes(): void {
    const { darkSight } = cachedLightOf(this);
    // Before super, which takes the range of basic sight from here. A range of null has no limit.
    if (darkSight > 0 && this.sight.range !== null) this.sight.range = Math.max(this.sight.range, darkSight);
    if (darkSight > 0 && this.sight.visionMode === "basic") {
      Object.assign(this.sight, CONFIG.Canvas.visionModes.darkvision.vision.defaults, {
        visionMode: "darkvision",
      });
    }
    super._prepareDetectionModes();
  }
}

/** Brings a token's glow and sight up to date between preparations. */
export function refreshDerivedLight(token: TokenDocument.Implementation): void {
  const [before, derived] = [shown.get(token) ?? PLAIN, cachedLightOf(token)];
  shown.set(token, derived);
  const sightChanged = derived.darkSight !== before.darkSight;
  if (!sightChanged && JSON.stringify(derived.light) === JSON.stringify(before.light)) return;
  // A reset cuts short a move that is being animated, so a change of light alone does without.
  if (sightChanged) token.reset();
  else deriveLight(token, derived);
  if (!token.rendered) return;
  token.object?.initializeLightSource();
  if (sightChanged) token.object?.initializeVisionSource();
}
