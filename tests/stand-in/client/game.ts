import { BUILDS, WORLD_COLLECTIONS } from "../shared/kinds";
import { TooltipManager } from "./apps/tooltip";
import { Collection } from "./core/collection";
import { generation } from "./core/generation";
import { Localization } from "./core/i18n";
import { ClientKeybindings } from "./core/keybindings";
import { ClientSettings } from "./core/settings";
import { createSocket } from "./core/socket";
import { fault, strict } from "./core/strict";
import { GameTime } from "./core/time";
import { getDocumentClass } from "./core/uuid";
import {
  Actors,
  CombatEncounters,
  CompendiumCollection,
  Items,
  Scenes,
  Users,
  WorldCollection,
} from "./documents/collections";
import { openPack } from "./table/directories";

const COLLECTIONS = { Actor: Actors, Item: Items, User: Users, Scene: Scenes, Combat: CombatEncounters };

const CORE_TYPES = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  JournalEntryPage: ["text", "image"],
  RegionBehavior: [
    "adjustDarknessLevel",
    "displayScrollingText",
    "executeMacro",
    "executeScript",
    "modifyMovementCost",
    "pauseGame",
    "suppressWeather",
    "teleportToken",
    "toggleBehavior",
  ],
};

/** `game` as it is in `init`: no documents, no user and no translations yet. */
export function createGame(manifest, { world, userId }) {
  const settings = new ClientSettings(world.settings);
  const typesOf = ([name, core]) => [name, [...core, ...Object.keys(manifest.documentTypes?.[name] ?? {})]];
  return strict("game", {
    ready: false,
    paused: false,
    _documentsReady: false,
    _worldLoaded: false,
    userId,
    settings,
    system: manifest,
    version: BUILDS[generation],
    release: { generation, build: Number(BUILDS[generation].split(".")[1]), version: BUILDS[generation] },
    world: { id: "preview", title: "Development preview" },
    documentTypes: Object.fromEntries(Object.entries(CORE_TYPES).map(typesOf)),
    collections: new Collection(),
    modules: new Collection(),
    i18n: new Localization(),
    keybindings: new ClientKeybindings(),
    socket: createSocket(manifest),
    time: new GameTime(settings),
    tooltip: new TooltipManager(),
    clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text) },
    get user() {
      if (!this.collections.has("User")) throw fault("game.user was read before setup.");
      return this.users.get(userId);
    },
    get combat() {
      return this.combats.viewed;
    },
    get canvas() {
      return canvas;
    },
  });
}

/** Builds every document, and only then prepares them. */
export function loadWorld({ world, online, viewing }, packs) {
  const pack = (metadata) => new CompendiumCollection(metadata, packs[metadata.name]);
  game.packs = new Collection(
    (game.system.packs ?? [])
      .map(pack)
      .map((one) => [one.collection, Object.assign(one, { render: () => openPack(one) })]),
  );
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
    game.collections.set(type, (game[name] = new (COLLECTIONS[type] ?? WorldCollection)()));
    for (const data of world[name])
      game[name].set(data._id, new (getDocumentClass(type))(data, { lenient: true }));
  }
  for (const userId of online)
    Object.assign(game.users.get(userId), { active: true, viewedScene: viewing[userId] ?? null });
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document.prepareData();
  game._worldLoaded = true;
}
