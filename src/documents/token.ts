import type { Look } from "../scene/look";
import { sceneLightOf } from "../scene/scene-light";

const PLAIN: Look = { light: null, darkSight: 0 };

/** What each token's placeable was last told. */
const shown = new WeakMap<TokenDocument.Implementation, Look>();

function lookOf({ parent, id }: TokenDocument.Implementation): Look {
  return (parent && id && sceneLightOf(parent).lookOf(id)) || PLAIN;
}

function deriveLight(token: TokenDocument.Implementation, { light }: Look): void {
  const stored = token._source.light;
  token.light = new foundry.data.LightData(
    foundry.utils.mergeObject(stored, light ?? {}, { inplace: false }),
    {
      parent: token,
    },
  );
}

/** Lamps make it glow and dark sight lets it see. Neither is ever stored: `_source` stays the GM's. */
export class LampbearerToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const look = lookOf(this);
    if (look.light) deriveLight(this, look);
  }

  protected override _prepareDetectionModes(): void {
    const { darkSight } = lookOf(this);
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
export function showLook(token: TokenDocument.Implementation): void {
  const [before, look] = [shown.get(token) ?? PLAIN, lookOf(token)];
  shown.set(token, look);
  const sightChanged = look.darkSight !== before.darkSight;
  if (!sightChanged && JSON.stringify(look.light) === JSON.stringify(before.light)) return;
  // A reset cuts short a move that is being animated, so a change of light alone does without.
  if (sightChanged) token.reset();
  else deriveLight(token, look);
  if (!token.rendered) return;
  token.object?.initializeLightSource();
  if (sightChanged) token.object?.initializeVisionSource();
}
