import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { CommandError, messageOf } from "./command-error";
import { typedPath } from "./data-folder";
import { whyNotAScene } from "./file-kind";
import { MAX_DOCUMENTS, MAX_MEGABYTES } from "./limits";
import { SceneFile } from "./scene-schema";

function textOf(path: string): string {
  const file = typedPath(path);
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new CommandError("there is no such file");
    if (stats.isDirectory()) throw new CommandError("it is a folder");
    if (stats.size > MAX_MEGABYTES * 1e6)
      throw new CommandError(`it is over the limit of ${MAX_MEGABYTES} MB`);
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new CommandError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

function jsonOf(path: string): unknown {
  const text = textOf(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/[^ -~]+/g, " ");
    throw new CommandError(
      `${path} is not JSON in UTF-8 (${cause}). In Foundry, right-click the scene, choose Export Data, and name that file.`,
    );
  }
}

function whyTooLarge(data: unknown): string | null {
  for (const [name, most] of Object.entries(MAX_DOCUMENTS)) {
    const list: unknown = Reflect.get(Object(data), name);
    if (Array.isArray(list) && list.length > most)
      return `has ${list.length.toLocaleString("en")} ${name}, and the limit is ${most.toLocaleString("en")}.`;
  }
  return null;
}

/** Reads a scene that Foundry's Export Data wrote. Whatever is wrong is thrown as one line. */
export function readScene(path: string): SceneFile {
  const data = jsonOf(path);
  const fault = whyNotAScene(data) ?? whyTooLarge(data);
  if (fault) throw new CommandError(`${path} ${fault}`);
  const parsed = v.safeParse(SceneFile, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new CommandError(
    `${path} is not a valid scene at ${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}.`,
  );
}
