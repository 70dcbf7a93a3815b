import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths";
import { slugOf, type Document } from "./documents";
import { journalDocument, type Page } from "./journal";
import { html } from "./text";

/** The first line is the heading, which a journal shows for itself. */
function page(markdown: string): Page {
  const [heading = "", ...body] = markdown.split("\n");
  const name = heading.replace(/^#+/, "").trim();
  return { slug: slugOf(name), name, content: html(body.join("\n")) };
}

function readDoc(name: string): string {
  return readFileSync(join(ROOT, "docs", `${name}.md`), "utf8");
}

/** The docs' own pages as journals: the rules with a page for each section, and the reference on one. */
export function manualDocuments(): Document[] {
  return [
    journalDocument(
      "rules",
      "Rules",
      readDoc("rules")
        .split(/^(?=## )/m)
        .map(page),
    ),
    journalDocument("player-reference", "Player reference", [page(readDoc("player-reference"))]),
  ];
}
