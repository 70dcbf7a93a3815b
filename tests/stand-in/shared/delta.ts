import { applyChanges, deepClone, sameData } from "./objects";

const HELD = ["items", "effects"];

/** The data of an unlinked token's actor: its base actor with the token's delta laid over it. */
export function applyDelta(base, delta) {
  const actor = deepClone(base);
  for (const [key, value] of Object.entries(deepClone(delta ?? {}))) {
    if (key === "_id" || value === null) continue;
    if (!HELD.includes(key)) applyChanges(actor, { [key]: value });
    else {
      const byId = new Map([...(actor[key] ?? []), ...value].map((entry) => [entry._id, entry]));
      actor[key] = [...byId.values()].filter((entry) => !entry._tombstone);
    }
  }
  return actor;
}

/** What a delta must hold for `applyDelta` to give the actor these items and effects. */
export function heldDelta(base, actor) {
  const differences = (inherited = [], held = []) => [
    ...held.filter((entry) => !inherited.some((original) => sameData(original, entry))),
    ...inherited
      .filter(({ _id }) => !held.some((entry) => entry._id === _id))
      .map(({ _id }) => ({ _id, _tombstone: true })),
  ];
  return Object.fromEntries(HELD.map((key) => [key, differences(base[key], actor[key])]));
}
