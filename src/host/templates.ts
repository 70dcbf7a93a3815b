import { SYSTEM_ID } from "./ids";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** Renders one Handlebars template. */
export type Template<Context> = (context: Context) => Promise<string>;

/** `name` is a path under templates/, without its ending. */
export function defineTemplate<Context = Record<string, never>>(name: string): Template<Context> {
  return (context) => foundry.applications.handlebars.renderTemplate(templatePath(name), Object(context));
}

/** The one element that a template has at its root. */
export function parseElement(html: string): Element {
  const root = Object.assign(document.createElement("template"), { innerHTML: html }).content
    .firstElementChild;
  if (!root) throw new Error("A template rendered no element.");
  return document.adoptNode(root);
}

/** What begins an inline roll, a link to a document, or a web address. */
const ENRICHED = /(\[(?=\[)|@(?=\w+\[)|:(?=\/\/))/;

/**
 * Foundry finds rolls and links in the text of cards and journals, even in a name that was escaped. It reads one
 * text node at a time, so this gives the first mark of each a node of its own. It leaves `data-prose` alone.
 */
export function escapeEnrichers(html: string): string {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement?.closest("[data-prose]"))) {
    const parts = text.data
      .split(ENRICHED)
      .map((textContent, index) =>
        index % 2 ? Object.assign(document.createElement("span"), { textContent }) : textContent,
      );
    text.replaceWith(...parts);
  }
  return template.innerHTML;
}

/** Makes each template available as `{{> lampbearer.<its file's name>}}`. */
export function registerPartials(...names: string[]): void {
  const partials = names.map(
    (name) => [`${SYSTEM_ID}.${name.split("/").at(-1)}`, templatePath(name)] as const,
  );
  void foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
}
