import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse } from "yaml";
import * as v from "valibot";
import { filesUnder } from "../files";
import { ROOT } from "../paths";

/** Fields that go into a document as they are written. The pack test checks them against the data models. */
export const Fields = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof Fields>;

export function readYaml<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, parse(readFileSync(file, "utf8"), { merge: true }));
  if (!parsed.success) throw new Error(`${relative(ROOT, file)}\n${v.summarize(parsed.issues)}`);
  return parsed.output;
}

export interface Source<Entry> {
  slug: string;
  /** The name of its compendium folder. */
  folder?: string | undefined;
  entry: Entry;
}

/** Every entry of every file in one folder of packs/. */
export function readEntries<Schema extends v.GenericSchema>(
  pack: string,
  schema: Schema,
): Source<v.InferOutput<Schema>>[] {
  const File = v.strictObject({ folder: v.optional(v.string()), entries: v.record(v.string(), schema) });
  return filesUnder(join(ROOT, "packs", pack)).flatMap((file) => {
    const { folder, entries } = readYaml(file, File);
    return Object.entries(entries).map(([slug, entry]) => ({ slug, folder, entry }));
  });
}
