/** Whether Foundry draws a scene as light as the rules take it to be. */
import { DUSK, isGloballyLit, openAir, type Environment } from "./ambient";
import { exposureOf } from "./levels";

type PictureFault = "drawnLit" | "looksLit" | "drawnDark" | "drawnDim" | "drawnBright";

/** Away from every light and region. */
export function pictureFaultOf(environment: Environment): PictureFault | null {
  const { darkness, tokenVision, globalLight } = environment;
  const exposure = exposureOf(openAir(environment, darkness).level);
  const isGlobal = isGloballyLit(environment, darkness);
  if (exposure === "dark") return isGlobal ? "drawnLit" : darkness < DUSK ? "looksLit" : null;
  if (tokenVision && !isGlobal) return "drawnDark";
  const isDrawnBright = darkness < DUSK || (isGlobal && Boolean(globalLight?.bright));
  if (exposure === "dim") return isDrawnBright ? "drawnBright" : null;
  return isDrawnBright ? null : "drawnDim";
}
