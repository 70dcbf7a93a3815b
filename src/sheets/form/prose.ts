import { t } from "../../host/i18n";
import { notify } from "../../host/refusal";
import { mergeParagraphs } from "../../rules/model/merge-paragraphs";
import type { SheetDocument } from "./fields";
import { changeField } from "./update";

export type Editor = HTMLElement & { name: string; value: string };

/** Each entry of a list counts as a paragraph, and is a list of its own until they are joined again. */
function splitList(node: ChildNode): Node[] {
  if (node.nodeName !== "UL" && node.nodeName !== "OL") return [node];
  return [...node.childNodes]
    .filter(({ nodeName }) => nodeName === "LI")
    .map((entry) => {
      const list = node.cloneNode();
      list.appendChild(entry);
      return list;
    });
}

/** The top-level pieces of some HTML. A template's content is inert: it loads and runs nothing. */
function paragraphsOf(innerHTML: string): string[] {
  const { content } = Object.assign(document.createElement("template"), { innerHTML });
  return [...content.childNodes]
    .flatMap(splitList)
    .map((node) => ("outerHTML" in node ? node.outerHTML : foundry.utils.escapeHTML(node.textContent ?? "")))
    .map(String)
    .filter((html) => html.trim());
}

/** Stores notes or a description, together with whatever another user has stored since the editor was drawn. */
export async function storeProse(owner: SheetDocument, editor: Editor): Promise<void> {
  const { name, value: mine } = editor;
  const base = editor.dataset.base ?? "";
  if (mine === base) return;
  let wasMerged = false;
  await changeField(owner, name, (theirs) => {
    if (theirs === base || theirs === mine) return mine;
    wasMerged = true;
    const merged = mergeParagraphs(paragraphsOf(base), paragraphsOf(mine), paragraphsOf(String(theirs)));
    return merged.join("").replace(/<\/(ul|ol)><\1\b[^>]*>/g, "");
  });
  editor.dataset.base = mine;
  if (wasMerged) notify("info", t("LAMPBEARER.Sheets.merged", { name: owner.name }));
}
