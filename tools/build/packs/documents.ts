import manifest from "../../../system.json" with { type: "json" };
import { documentId, packUuid } from "../../../src/host/ids";
import type { Fields } from "./source";

export interface Document extends Fields {
  _id: string;
}

/** Foundry refuses data from a build newer than itself, and takes unstamped data for very old. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

export function slugOf(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}

export function folderId(name: string): string {
  return documentId(`f-${slugOf(name)}`);
}

/** Gives ids to things that have no slug, such as walls: "wall000000000012". */
export function numbered(kind: string, things: Fields[]): Document[] {
  return things.map((thing, index) => ({
    _id: kind + String(index).padStart(16 - kind.length, "0"),
    ...thing,
  }));
}

export function folderDocument(name: string, type: string): Document {
  return { _id: folderId(name), name, type, _stats: STATS };
}

/** The uuid of a reference such as "gear:torch". */
export function uuidOf(reference: string): string {
  const [name, slug] = reference.split(":");
  const pack = manifest.packs.find((each) => each.name === name);
  if (!pack || !slug) throw new Error(`"${reference}" is not of the form pack:slug.`);
  return packUuid(pack.name, pack.type, slug);
}

/** Compiled documents by reference, for those that take from others. */
export class Library<Entry> extends Map<string, Entry> {
  take(reference: string): Entry {
    const entry = this.get(reference);
    if (!entry) throw new Error(`No compendium entry is called "${reference}".`);
    return entry;
  }
}
