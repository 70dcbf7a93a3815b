import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { findSystemsFolder, systemsFolderIn, typedPath } from "../../src/cli/data-folder";
import { install } from "../../src/cli/install";
import { DIST } from "./paths";
import { buildSystem } from "./system";

// `npm run watch` runs this again after each change.
const [folder] = process.argv.slice(2);
const systems = folder === undefined ? findSystemsFolder() : systemsFolderIn(typedPath(folder));
const target = join(systems, "lampbearer");
await buildSystem();
// A running Foundry holds its compendiums open.
if (existsSync(target))
  cpSync(DIST, target, { recursive: true, filter: (path) => path !== join(DIST, "packs") });
else install(DIST, systems);
console.log(`Updated ${target}. Reload Foundry's page.`);
