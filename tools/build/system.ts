import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { filesUnder } from "./files";
import { buildIcons } from "./icons";
import { manifestFor } from "./manifest";
import { buildPacks } from "./packs";
import { DIST, ROOT } from "./paths";

type Strings = { [key: string]: string | Strings };
function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    into[key] = typeof value === "object" && typeof present === "object" ? merge(present, value) : value;
  }
  return into;
}

/** Makes dist/, the folder that Foundry loads. */
export async function buildSystem(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  await build({ root: ROOT, logLevel: "warn" });
  for (const path of ["LICENSE", "templates"]) {
    cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
  }
  const strings = filesUnder(join(ROOT, "lang")).map(
    (file) => JSON.parse(readFileSync(file, "utf8")) as Strings,
  );
  mkdirSync(join(DIST, "lang"));
  writeFileSync(join(DIST, "lang/en.json"), JSON.stringify(strings.reduce(merge, {})));
  writeFileSync(join(DIST, "system.json"), JSON.stringify(manifestFor(process.env), null, 2));
  buildIcons();
  await buildPacks();
}
