import { mergeObject } from "../shared/objects";
import { Notifications } from "./apps/notifications";
import { ProseMirrorElement } from "./apps/prose-mirror";
import { Canvas } from "./canvas/canvas";
import { CONFIG, CONST } from "./config";
import { addCoreBehaviour } from "./core-behaviour";
import { trackTimers, waitOutTimers } from "./core/activity";
import { connect, onMessage, startListening } from "./core/connection";
import { generation, noCanvas, theme } from "./core/generation";
import { Hooks } from "./core/hooks";
import { Localization } from "./core/i18n";
import { Roll } from "./core/roll";
import { strict } from "./core/strict";
import { fromUuid, fromUuidSync, getDocumentClass } from "./core/uuid";
import * as documents from "./documents";
import { createGame, loadWorld } from "./game";
import { foundry } from "./namespace";

const fetchJson = async (path) => (await fetch(path)).json();

function addStyles(manifest) {
  const imports = manifest.styles.map(
    ({ src, layer = "system" }) =>
      `@import "systems/${manifest.id}/${src}" ${layer ? `layer(${layer})` : ""};`,
  );
  const style = document.head.appendChild(
    Object.assign(document.createElement("style"), { textContent: imports.join("\n") }),
  );
  return new Promise((resolve) => style.addEventListener("load", resolve));
}

async function translate(manifest) {
  const files = manifest.languages
    .filter(({ lang }) => lang === "en")
    .map(({ path }) => fetchJson(`systems/${manifest.id}/${path}`));
  game.i18n.translations = (await Promise.all(files)).reduce((all, strings) => mergeObject(all, strings), {});
  for (const name of Object.keys(game.documentTypes)) {
    for (const type of game.documentTypes[name]) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    Object.values(CONFIG[name].dataModels).forEach(Localization.localizeDataModel);
  }
}

function checkStatuses() {
  const ids = CONFIG.statusEffects.map(({ id }) => id);
  if (new Set(ids).size < ids.length) throw new Error("CONFIG.statusEffects repeats an id.");
  if (generation === 14 && CONFIG.statusEffects.some((status) => "label" in status || "icon" in status))
    throw new Error("A v14 status has no label or icon.");
}

async function renderTable() {
  for (const [name, App] of Object.entries(CONFIG.ui)) ui[name] = new App();
  await ui.sidebar.render({ force: true });
  await Promise.all(
    Object.keys(CONFIG.ui)
      .filter((name) => name !== "sidebar")
      .map((name) => ui[name].render({ force: true })),
  );
}

const [{ manifest, packs }, welcome] = await Promise.all([fetchJson("package.json"), connect()]);
const { Level, ...globalDocuments } = documents;
Object.assign(globalThis, globalDocuments, {
  foundry,
  CONFIG,
  CONST,
  Hooks,
  Roll,
  fromUuid,
  fromUuidSync,
  getDocumentClass,
});
Object.assign(globalThis, {
  // A package's modules run before the game is made.
  game: {},
  ui: strict("ui", {
    ...Object.fromEntries(Object.keys(CONFIG.ui).map((name) => [name, undefined])),
    notifications: new Notifications(),
  }),
  /** For the benchmarks, and no part of Foundry. */
  standIn: { idle: waitOutTimers },
});
customElements.define("prose-mirror", ProseMirrorElement);
document.body.classList.add(`theme-${theme}`, `system-${manifest.id}`);
trackTimers();

await addStyles(manifest);
for (const path of manifest.esmodules) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);
Object.assign(globalThis, {
  game: createGame(manifest, welcome),
  canvas: strict("canvas", new Canvas(), { bind: true }),
});
addCoreBehaviour();
Hooks.callAll("init");
checkStatuses();
game.keybindings.initialize();
await translate(manifest);
Hooks.callAll("i18nInit");
loadWorld(welcome, packs);
// A test's way back to an earlier world. It is no part of Foundry.
onMessage("restore", (earlier) => {
  game.time.worldTime = earlier.world.settings["core.time"] ?? 0;
  loadWorld(earlier, packs);
  game.settings._restore(earlier.world.settings);
  document.querySelector(".chat-log").replaceChildren();
  ui.notifications.history.length = 0;
});
Hooks.callAll("setup");
await renderTable();
if (!noCanvas) canvas.initialize();
await canvas.draw(game.scenes.active ?? null);
game.ready = true;
Hooks.callAll("ready");
startListening();
