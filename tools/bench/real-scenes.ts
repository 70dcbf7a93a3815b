import { fileURLToPath } from "node:url";

/** Published maps are not ours to ship. Tests and the benchmark use them when they lie beside the project. */
export const REAL_SCENES = fileURLToPath(new URL("../../../shared/scenes", import.meta.url));
