import { escapeHTML } from "../core/utils";
import { fromUuidSync } from "../core/uuid";

function contentLink(_match, uuid, label) {
  const target = fromUuidSync(uuid);
  const name = label ?? escapeHTML(target?.name ?? uuid);
  return `<a class="content-link${target ? "" : " broken"}" draggable="true" data-link data-uuid="${escapeHTML(uuid)}">${name}</a>`;
}

export async function enrichHTML(html, { secrets = false } = {}) {
  const template = document.createElement("template");
  template.innerHTML = (html ?? "")
    .replace(/@UUID\[([^\]]+)\](?:{([^}]+)})?/g, contentLink)
    .replace(/\[\[(?:\/\w+ )?([^\]]+)\]\]/g, '<a class="inline-roll">$1</a>');
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return template.innerHTML;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Foundry declares it as a class
export class TextEditor {
  static implementation = this;
  static enrichHTML = enrichHTML;

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

export function startDrag(event, uuid) {
  event.dataTransfer.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
}
