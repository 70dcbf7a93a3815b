import { cpSync, existsSync, lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CommandError, messageOf } from "./command-error";

/** This source and the bundled command are both two folders down from the package. */
export function builtSystem(): string {
  const built = fileURLToPath(new URL("../../dist", import.meta.url));
  if (!existsSync(join(built, "system.json")))
    throw new CommandError("The system is not built. Run npm run build first.");
  return built;
}

/** Replaces systems/lampbearer, and touches nothing else. Gives the folder it wrote. */
export function install(built: string, systems: string): string {
  const target = join(systems, "lampbearer");
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new CommandError(`${target} is a link to somewhere else. Remove the link first.`);
  }
  if ([".git", "package.json"].some((name) => existsSync(join(target, name)))) {
    throw new CommandError(
      `${target} holds source code, which installing would delete. Move it elsewhere first.`,
    );
  }
  try {
    rmSync(target, { recursive: true, force: true });
    cpSync(built, target, { recursive: true });
  } catch (error) {
    throw new CommandError(`Cannot write ${target} (${messageOf(error)}). If Foundry is running, close it.`);
  }
  return target;
}
