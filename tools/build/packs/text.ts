import { Marked } from "marked";
import { uuidOf } from "./documents";

/** Markdown to HTML. A link that is not to the web becomes a Foundry link to whatever `resolve` makes of it. */
export function html(markdown: string, resolve: (target: string) => string = uuidOf): string {
  const marked = new Marked({
    renderer: {
      link: ({ href, text }) => (href.startsWith("https:") ? false : `@UUID[${resolve(href)}]{${text}}`),
    },
  });
  return marked.parse(markdown, { async: false }).trim();
}
