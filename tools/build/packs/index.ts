import type * as v from "valibot";
import { compile } from "./compile";
import { Library, type Document } from "./documents";
import { itemDocument, ItemEntry, type ItemDocument } from "./items";
import { readEntries, type Source } from "./source";
import { tableDocument, TableEntry } from "./tables";

/** Compiles one folder of packs/, and returns its documents by reference. */
async function buildPack<Schema extends v.GenericSchema, Built extends Document>(
  pack: string,
  schema: Schema,
  build: (source: Source<v.InferOutput<Schema>>) => Built,
): Promise<[string, Built][]> {
  const sources = readEntries(pack, schema);
  const built = sources.map((source): [string, Built] => [`${pack}:${source.slug}`, build(source)]);
  await compile(
    pack,
    built.map(([, document]) => document),
    sources.map(({ folder }) => folder),
  );
  return built;
}

export async function buildPacks(): Promise<void> {
  const items = new Library<ItemDocument>([
    ...(await buildPack("gear", ItemEntry, itemDocument)),
    ...(await buildPack("spells", ItemEntry, itemDocument)),
  ]);
  await buildPack("tables", TableEntry, (source) => tableDocument(source, items));
}
