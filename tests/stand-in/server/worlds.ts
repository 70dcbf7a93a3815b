import { EMBEDDED, WORLD_COLLECTIONS } from "../shared/kinds";
import { migrateScene, migrateToken } from "../shared/levels";
import { deepClone, randomID } from "../shared/objects";
import { SEATS } from "../shared/users";
import { placeParty } from "./place-party";

const OWNER = 3;

function withIds(type, data) {
  data._id ??= randomID();
  for (const [name, field] of Object.entries(EMBEDDED[type] ?? {}))
    data[field]?.forEach((child) => withIds(name, child));
  return data;
}

/** A complete world from any of its collections. */
function worldOf(contents) {
  const given = deepClone({ users: [...new Set(Object.values(SEATS))], ...contents });
  const world = { settings: given.settings ?? {} };
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS))
    world[name] = (given[name] ?? []).map((data) => withIds(type, data));
  world.scenes.forEach((scene, index) => (scene.active = index === 0));
  return world;
}

/** A private copy of a world, as that generation would store it. */
export function worldFor(generation: 13 | 14, world) {
  const copy = deepClone(world);
  if (generation === 14) {
    copy.scenes.forEach(migrateScene);
    for (const actor of copy.actors) {
      migrateToken(actor.prototypeToken);
      // Ours are always empty, and v14 keeps them elsewhere.
      for (const effect of actor.effects ?? []) delete effect.changes;
    }
  }
  return copy;
}

/** A dark floor of 40 by 30 squares with no padding, where every client sees every token that is not hidden. */
export const emptyWorld = () =>
  worldOf({
    scenes: [
      {
        name: "Empty floor",
        width: 4000,
        height: 3000,
        padding: 0,
        initial: { x: 1000, y: 700, scale: 0.5 },
        grid: { type: 1, size: 100, distance: 5, units: "ft" },
        tokenVision: false,
        environment: { darknessLevel: 1 },
        // With token vision off, the rules would otherwise count the whole scene as lit.
        flags: { lampbearer: { level: "pitch" } },
      },
    ],
  });

/** The Adventure in the `demo` pack, with the party handed to the players. */
export function demoWorld(system) {
  const [adventure] = system.packs.demo ?? [];
  if (!adventure) throw new Error("The package has no Adventure in a pack named demo.");
  const world = worldOf(adventure);
  for (const actor of world.actors) {
    const user = world.users.find(({ _id }) => _id === SEATS[actor.flags?.lampbearer?.seat]?._id);
    if (!user) continue;
    actor.ownership = { ...actor.ownership, [user._id]: OWNER };
    if (actor.type === "character") user.character ??= actor._id;
  }
  return world;
}

/** An exported scene in place of the demo's, with the demo's party and some of its monsters on it. */
export function sceneWorld(system, exported) {
  const demo = demoWorld(system);
  const scene = deepClone({ name: "Exported scene", ...exported, folder: null });
  // An export names images that it does not hold.
  for (const art of [scene, ...(scene.levels ?? [])]) if (art.background) art.background.src = null;
  for (const token of scene.tokens ?? []) if (token.texture) token.texture.src = "icons/svg/mystery-man.svg";
  scene.tiles = [];
  // Nor does it hold the modules whose region behaviours it may use.
  const isUsable = ({ type }) => !type.includes(".") || type in system.manifest.documentTypes.RegionBehavior;
  for (const region of scene.regions ?? []) region.behaviors = region.behaviors?.filter(isUsable);
  placeParty(scene, demo);
  return worldOf({ ...demo, scenes: [scene] });
}
