/** Tells a scene that `survey` can read from the other JSON files that a GM has lying about. */
import * as v from "valibot";

const OLDEST_GENERATION = 12;
const EXPORT = "right-click the scene in Foundry's Scenes tab and choose Export Data";

type Data = Record<string, unknown>;

const Stamp = v.looseObject({ coreVersion: v.string() });
const Exported = v.looseObject({ exportSource: Stamp });

/** Each is known by having all of these keys. */
const OTHER_FILES: [keys: string[], what: string, remedy: string][] = [
  [
    ["resolution"],
    "a Universal VTT map",
    `Bring it into Foundry with a Universal VTT importer module and place your tokens, then ${EXPORT}`,
  ],
  [["scenes"], "an adventure", `Import it into a world, then ${EXPORT}`],
  [["type", "items"], "an actor", `Place it on a scene, then ${EXPORT}`],
  [["type", "system"], "an item or actor", `Instead, ${EXPORT}`],
  [["pages"], "a journal entry", `Instead, ${EXPORT}`],
  [["id", "title"], "a package's manifest", `Instead, ${EXPORT}`],
];

function isScene(data: Data): boolean {
  return (
    "walls" in data || ("tokens" in data && ["grid", "lights", "environment"].some((key) => key in data))
  );
}

/** A stamp stays on a scene through later migrations, so its fields come first, and then its newest stamp. */
function isTooOld(data: Data): boolean {
  if (typeof data.grid === "number") return true;
  // v12 moved darkness and global light into `environment`.
  if (data.environment) return false;
  if ("darkness" in data || "globalLight" in data) return true;
  const exports = [data._stats, data.flags].flatMap((each) =>
    v.is(Exported, each) ? each.exportSource : [],
  );
  const stamps = [data._stats, ...exports].filter((each) => v.is(Stamp, each));
  return stamps.length > 0 && stamps.every(({ coreVersion }) => parseInt(coreVersion) < OLDEST_GENERATION);
}

/** What a file is and what to do about it, to follow its name; null for a scene that can be read. */
export function whyNotAScene(data: unknown): string | null {
  if (Array.isArray(data)) return `is a list, not a Foundry scene. For one scene, ${EXPORT}.`;
  const fields: Data = v.is(v.looseObject({}), data) ? data : {};
  if (isScene(fields)) {
    return isTooOld(fields)
      ? `is from a Foundry older than v${OLDEST_GENERATION}: import it into Foundry and export it again.`
      : null;
  }
  const [, what, remedy] = OTHER_FILES.find(([keys]) => keys.every((key) => key in fields)) ?? [];
  return what
    ? `is ${what}, not a Foundry scene. ${remedy}.`
    : `is not a Foundry scene. To get one, ${EXPORT}.`;
}
