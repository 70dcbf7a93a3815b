import { resolve } from "node:path";

/** npm runs scripts from the project's root, and says in INIT_CWD where the user really is. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
