import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { resolve } from "node:path";
import * as v from "valibot";
import { CommandError } from "./command-error";

const Options = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.pipe(v.string(), v.nonEmpty()) }));

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Where Foundry keeps user data unless told otherwise. */
export function usualFolders(platform: string, env: NodeJS.ProcessEnv, home: string): string[] {
  const chosen = env.FOUNDRY_VTT_DATA_PATH ? [env.FOUNDRY_VTT_DATA_PATH] : [];
  if (platform === "win32")
    return [...chosen, join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [...chosen, join(home, "Library/Application Support/FoundryVTT")];
  const shared = env.XDG_DATA_HOME || join(home, ".local/share");
  return [...chosen, join(shared, "FoundryVTT"), join(home, "FoundryVTT"), join(home, "foundrydata")];
}

/** A GM who moves their data leaves a note of it in the usual folder. */
function followMove(folder: string): string {
  const file = join(folder, "Config/options.json");
  const options = existsSync(file) && v.safeParse(Options, readFileSync(file, "utf8"));
  return options && options.success ? options.output.dataPath : folder;
}

export function findSystemsFolder(): string {
  const usual = usualFolders(process.platform, process.env, homedir());
  const found = usual
    .flatMap((folder) => [followMove(folder), folder])
    .find((folder) => isFolder(join(folder, "Data")));
  if (found) return join(found, "Data/systems");
  throw new CommandError(
    `Foundry's data is not in ${usual.join(" or ")}. Name the folder that Foundry shows as its User Data Path.`,
  );
}

/** Takes the user data folder, its Data, or Data/systems. */
export function systemsFolderIn(folder: string): string {
  if (!isFolder(folder)) throw new CommandError(`${folder} is not a folder.`);
  if (isFolder(join(folder, "Data"))) return join(folder, "Data/systems");
  if (basename(folder) === "Data") return join(folder, "systems");
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return folder;
  if (readdirSync(folder).length === 0) return join(folder, "Data/systems");
  throw new CommandError(
    `${folder} has no Data folder. Name the folder that Foundry shows as its User Data Path.`,
  );
}

/** npm runs scripts from the project's root, and says in INIT_CWD where the user really is. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
