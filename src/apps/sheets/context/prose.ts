import type { SheetDocument } from "../editing/fields";

/** The context of templates/sheets/partials/prose.hbs. */
export async function editorContext(document: SheetDocument, path: "notes" | "description"): Promise<object> {
  const html = String(foundry.utils.getProperty(document._source.system, path));
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
  });
  return { name: `system.${path}`, html, enriched, uuid: document.uuid };
}
