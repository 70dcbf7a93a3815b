import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../../system.json" with { type: "json" };
import { DIST } from "../paths";
import { folderDocument, type Document } from "./documents";

/** Where each kind of document is stored, and the field whose documents are stored apart from it. */
const STORAGE: Record<string, { collection: string; embedded?: string } | undefined> = {
  Actor: { collection: "actors", embedded: "items" },
  Adventure: { collection: "adventures" },
  Item: { collection: "items" },
  JournalEntry: { collection: "journal", embedded: "pages" },
  RollTable: { collection: "tables", embedded: "results" },
};

function withKeys(document: Document, collection: string, embedded?: string): Document {
  const keyed = { ...document, _key: `!${collection}!${document._id}` };
  if (!embedded) return keyed;
  const children = (document[embedded] as Document[]).map((child) => ({
    ...child,
    _key: `!${collection}.${embedded}!${document._id}.${child._id}`,
  }));
  return { ...keyed, [embedded]: children };
}

/** Writes one of the manifest's packs as the LevelDB folder that Foundry reads. */
export async function compile(name: string, documents: Document[], folders: string[] = []): Promise<void> {
  const pack = manifest.packs.find((each) => each.name === name);
  const storage = pack && STORAGE[pack.type];
  if (!storage) throw new Error(`system.json lists no pack named "${name}".`);
  const records = documents.map((document) => withKeys(document, storage.collection, storage.embedded));
  for (const folder of new Set(folders)) {
    records.push(withKeys(folderDocument(folder, pack.type), "folders"));
  }
  const staging = mkdtempSync(join(tmpdir(), "lampbearer-pack-"));
  try {
    for (const [index, record] of records.entries()) {
      writeFileSync(join(staging, `${index}.json`), JSON.stringify(record));
    }
    await compilePack(staging, join(DIST, pack.path));
  } finally {
    rmSync(staging, { recursive: true });
  }
}
