import * as v from "valibot";
import { documentId } from "../../../src/host/ids";
import { numbered, STATS, uuidOf, type Document, type Library } from "./documents";
import type { Fields, Source } from "./source";
import { html } from "./text";

/** Any other key becomes a flag of ours on the result. */
const Result = v.looseObject({
  roll: v.union([v.number(), v.tuple([v.number(), v.number()])]),
  name: v.optional(v.string()),
  text: v.optional(v.string(), ""),
  link: v.optional(v.string()),
});

export const TableEntry = v.strictObject({
  name: v.string(),
  img: v.string(),
  text: v.string(),
  formula: v.string(),
  results: v.array(Result),
});

export type Named = { name: string; img: string };
type Linkable = Library<Named>;

function resultFields(result: v.InferOutput<typeof Result>, tableImg: string, library: Linkable): Fields {
  const { roll, name, text, link, ...flags } = result;
  const [low, high] = typeof roll === "number" ? [roll, roll] : roll;
  const target = link ? library.take(link) : undefined;
  return {
    type: link ? "document" : "text",
    name: name ?? target?.name ?? "",
    img: target?.img ?? tableImg,
    description: html(text),
    ...(link && { documentUuid: uuidOf(link) }),
    range: [low, high],
    weight: high - low + 1,
    flags: { lampbearer: flags },
    _stats: STATS,
  };
}

export function tableDocument(source: Source<v.InferOutput<typeof TableEntry>>, library: Linkable): Document {
  const { name, img, text, formula, results } = source.entry;
  return {
    _id: documentId(source.slug),
    name,
    img,
    description: html(text),
    formula,
    results: numbered(
      "result",
      results.map((result) => resultFields(result, img, library)),
    ),
    _stats: STATS,
  };
}
