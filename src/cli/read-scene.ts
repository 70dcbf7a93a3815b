import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { CommandError, messageOf } from "./command-error";
import { typedPath } from "./data-folder";
import { SceneFile } from "./scene-schema";

const LIMIT_MB = 50;
const OLDEST_GENERATION = 12;

const Stamp = v.looseObject({ coreVersion: v.string() });
const Exported = v.looseObject({ exportSource: Stamp });

function textOf(path: string): string {
  const file = typedPath(path);
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new CommandError("there is no such file");
    if (stats.isDirectory()) throw new CommandError("it is a folder");
    if (stats.size > LIMIT_MB * 1e6) throw new CommandError(`it is over the limit of ${LIMIT_MB} MB`);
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
    const cause = messageOf(error).replace(/\p{Cc}/gu, " ");
    throw new CommandError(`${path} is not JSON in UTF-8, as Foundry's Export Data writes it: ${cause}.`);
  }
}

function looksLikeScene(data: unknown): data is Record<string, unknown> {
  return (
    v.is(v.looseObject({}), data) &&
    ("walls" in data || "lights" in data || ("tokens" in data && "grid" in data))
  );
}

/** By its stamp, or by fields that v12 moved into `environment`. */
function isTooOld(data: Record<string, unknown>): boolean {
  const exported = [data._stats, data.flags].find((each) => v.is(Exported, each))?.exportSource;
  const stamp = exported ?? data._stats;
  if (v.is(Stamp, stamp) && parseInt(stamp.coreVersion) < OLDEST_GENERATION) return true;
  return (
    typeof data.grid === "number" || (!data.environment && ("darkness" in data || "globalLight" in data))
  );
}

/** Reads a scene that Foundry's Export Data wrote. Whatever is wrong is thrown as one line. */
export function readScene(path: string): SceneFile {
  const data = jsonOf(path);
  if (!looksLikeScene(data))
    throw new CommandError(`${path} is not a Foundry scene: it has no walls or lights.`);
  if (isTooOld(data)) {
    throw new CommandError(
      `${path} is from a Foundry older than v${OLDEST_GENERATION}: import it into Foundry and export it again.`,
    );
  }
  const parsed = v.safeParse(SceneFile, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new CommandError(
    `${path} is not a valid scene at ${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}.`,
  );
}
