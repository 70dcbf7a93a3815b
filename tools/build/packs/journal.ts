import { documentId } from "../../../src/host/ids";
import { STATS, type Document } from "./documents";

const HTML_FORMAT = 1;

export interface Page {
  slug: string;
  name: string;
  content: string;
}

export function journalDocument(slug: string, name: string, pages: Page[]): Document {
  return {
    _id: documentId(slug),
    name,
    pages: pages.map((page, index) => ({
      _id: documentId(page.slug),
      name: page.name,
      type: "text",
      text: { format: HTML_FORMAT, content: page.content },
      sort: (index + 1) * 100_000,
      _stats: STATS,
    })),
    _stats: STATS,
  };
}
