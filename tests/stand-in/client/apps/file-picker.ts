import { request } from "../core/connection";
import { fault } from "../core/strict";
import { escapeHTML } from "../core/utils";
import { DialogV2 } from "./dialog";

function assertMayUpload() {
  if (!game.user.can("FILES_UPLOAD")) throw fault(`${game.user.name} may not upload files.`);
}

/** Uploads live in the server's memory, and browsing is typing a path. */
export class FilePicker {
  static get implementation() {
    return this;
  }

  static async createDirectory(_source, path) {
    assertMayUpload();
    const refusal = await request({ kind: "directory", path });
    if (refusal) throw new Error(refusal);
    return path;
  }

  static async upload(_source, folder, file) {
    assertMayUpload();
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((resolve) => (reader.onload = resolve));
    const path = await request({
      kind: "upload",
      folder,
      name: file.name,
      type: file.type,
      base64: reader.result.split(",")[1],
    });
    return { status: "success", path, message: `${file.name} saved.` };
  }

  constructor(options) {
    this.options = options;
  }

  async browse() {
    const content = `<input type="text" name="file" aria-label="Path" value="${escapeHTML(this.options.current ?? "")}">`;
    const chosen = await DialogV2.input({ window: { title: "Choose a file" }, content });
    if (chosen) this.options.callback(chosen.file, this);
  }
}
