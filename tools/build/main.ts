import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { filesUnder } from "./files";
import { buildIcons } from "./icons";
import { buildPacks } from "./packs";
import { DIST, ROOT } from "./paths";
import { buildZip } from "./zip";

type Strings = { [key: string]: string | Strings };
function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    into[key] = typeof value === "object" && typeof present === "object" ? merge(present, value) : value;
  }
  return into;
}

rmSync(DIST, { recursive: true, force: true });
await build({ root: ROOT, logLevel: "warn" });
for (const path of ["system.json", "LICENSE", "templates"]) {
  cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
}
const strings = filesUnder(join(ROOT, "lang")).map(
  (file) => JSON.parse(readFileSync(file, "utf8")) as Strings,
);
mkdirSync(join(DIST, "lang"));
writeFileSync(join(DIST, "lang/en.json"), JSON.stringify(strings.reduce(merge, {})));
buildIcons();
await buildPacks();
buildZip();
