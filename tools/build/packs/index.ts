import type * as v from "valibot";
import { buildDemo } from "./demo";
import { actorDocument, ActorEntry, type ActorDocument } from "./actors";
import { compile } from "./compile";
import { folderId, Library, type Document } from "./documents";
import { itemDocument, ItemEntry, type ItemDocument } from "./items";
import { manualDocuments } from "./manual";
import { readEntries, type Source } from "./source";
import { tableDocument, TableEntry, type Named } from "./tables";

/** Compiles folders of packs/ that hold one kind of entry, and returns their documents by reference. */
async function buildEntries<Schema extends v.GenericSchema, Built extends Document>(
  packs: string[],
  schema: Schema,
  build: (source: Source<v.InferOutput<Schema>>) => Built,
): Promise<Library<Built>> {
  const library = new Library<Built>();
  for (const pack of packs) {
    const sources = readEntries(pack, schema);
    const documents = sources.map((source) => {
      const document = build(source);
      library.set(`${pack}:${source.slug}`, document);
      return { ...document, folder: source.folder ? folderId(source.folder) : null };
    });
    await compile(
      pack,
      documents,
      sources.flatMap(({ folder }) => folder ?? []),
    );
  }
  return library;
}

export async function buildPacks(): Promise<void> {
  const items: Library<ItemDocument> = await buildEntries(
    ["gear", "spells", "finds"],
    ItemEntry,
    itemDocument,
  );
  const actors: Library<ActorDocument> = await buildEntries(
    ["characters", "monsters"],
    ActorEntry,
    (source) => actorDocument(source, items),
  );
  const linkable = new Library<Named>([...items, ...actors]);
  for (const { slug, entry } of readEntries("tables", TableEntry)) linkable.set(`tables:${slug}`, entry);
  await buildEntries(["tables"], TableEntry, (source) => tableDocument(source, linkable));
  await compile("manual", manualDocuments());
  await compile("demo", [buildDemo({ items, actors })]);
}
