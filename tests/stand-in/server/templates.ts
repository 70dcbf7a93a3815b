import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

/** Every template under these folders, by its address. One request for all costs a page far less than one each. */
export function templatesIn(folders: Record<string, string>) {
  return Object.fromEntries(
    Object.entries(folders).flatMap(([prefix, folder]) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".hbs"))
        .map((file) => [prefix + file.replaceAll(sep, "/"), readFileSync(join(folder, file), "utf8")]),
    ),
  );
}
