import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

const DEFAULT_PACKAGE = resolve(process.env.LAMPBEARER_PACKAGE ?? join(import.meta.dirname, "../../../dist"));

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** LevelDB locks and rewrites what it opens, so this reads a copy. */
async function readPack(path: string) {
  const scratch = mkdtempSync(join(tmpdir(), "lampbearer-pack-"));
  try {
    const entries = [];
    cpSync(path, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), {
      transformEntry: (entry) => {
        entries.push(entry);
        return false;
      },
    });
    const documents = entries.filter((entry) => !entry._key.startsWith("!folders!"));
    return JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value)));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function read(folder: string) {
  const manifest = readJson(join(folder, "system.json"));
  const packs = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(join(folder, path));
  return { folder, manifest, packs };
}

const loaded = new Map<string, ReturnType<typeof read>>();

/** The built system: its manifest, and the documents in each of its packs. */
export function loadPackage(folder = DEFAULT_PACKAGE) {
  if (!loaded.has(folder)) loaded.set(folder, read(folder));
  return loaded.get(folder)!;
}
