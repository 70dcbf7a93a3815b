import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import config from "../../vite.config";
import { buildPacks } from "./packs";
import { buildIcons } from "./icons";
import { manifestFor } from "./manifest";
import { DIST, ROOT } from "./paths";

/** Makes dist/, the folder that Foundry loads. */
export async function buildSystem(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  // Left to load its own config, Vite writes a temporary file, which would set watch mode off again.
  await build({ ...config, configFile: false, root: ROOT, logLevel: "warn" });
  for (const path of ["LICENSE", "lang", "templates"]) {
    cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
  }
  writeFileSync(join(DIST, "system.json"), JSON.stringify(manifestFor(process.env), null, 2));
  buildIcons();
  await buildPacks();
}
