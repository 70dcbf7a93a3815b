import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { filesUnder } from "./files";
import { DIST, RELEASE } from "./paths";

/** Foundry wants system.json at the root of the zip. */
export function buildZip(): void {
  const entries = filesUnder(DIST).map(
    (file) => [relative(DIST, file).split(sep).join("/"), readFileSync(file)] as const,
  );
  mkdirSync(RELEASE, { recursive: true });
  writeFileSync(join(RELEASE, "lampbearer.zip"), zipSync(Object.fromEntries(entries)));
}
