import { posix } from "node:path";

/** What clients upload, kept in memory. */
export class Files {
  readonly #folders = new Set(["worlds/preview"]);
  readonly #contents = new Map<string, [type: string, body: Buffer]>();

  /** Returns the reason if it cannot. */
  createDirectory(path: string) {
    if (this.#folders.has(path)) return `EEXIST: file already exists, mkdir '${path}'`;
    if (!this.#folders.has(posix.dirname(path))) return `ENOENT: no such file or directory, mkdir '${path}'`;
    this.#folders.add(path);
    return undefined;
  }

  upload({ folder, name, type, base64 }) {
    if (!this.#folders.has(folder)) throw new Error(`The folder ${folder} does not exist.`);
    const path = encodeURI(`${folder}/${name}`);
    this.#contents.set(`/${path}`, [type, Buffer.from(base64, "base64")]);
    return path;
  }

  read(url: string) {
    return this.#contents.get(url.split("?")[0]);
  }
}
