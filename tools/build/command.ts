import { join } from "node:path";
import { build } from "vite";
import { RELEASE, ROOT } from "./paths";

/** Bundles the `lampbearer` command with its libraries, so that the npm package depends on nothing. */
export async function buildCommand(): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: "src/cli/main.ts",
      outDir: join(RELEASE, "bin"),
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "lampbearer.js", banner: "#!/usr/bin/env node" } },
    },
  });
}
