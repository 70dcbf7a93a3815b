import * as v from "valibot";
import { documentId } from "../../../src/host/ids";
import { STATS, uuidOf, type Document } from "./documents";
import type { Fields, Source } from "./source";
import { html } from "./text";

/** Any other key is a field of the item's data model. */
export const ItemEntry = v.looseObject({
  name: v.string(),
  type: v.string(),
  img: v.string(),
  text: v.string(),
  lamp: v.optional(v.string()),
});

export interface ItemDocument extends Document {
  name: string;
  img: string;
  system: Fields & { description: string };
}

export function itemDocument({ slug, entry }: Source<v.InferOutput<typeof ItemEntry>>): ItemDocument {
  const { name, type, img, text, lamp, ...fields } = entry;
  return {
    _id: documentId(slug),
    name,
    type,
    img,
    system: { ...fields, ...(lamp && { lamp: uuidOf(lamp) }), description: html(text) },
    _stats: STATS,
  };
}
