/** The settings, keys and listeners that belong to the table rather than to any one part of it. */
import { instances } from "./apps/rendered-window";
import { startDrag } from "./apps/text-editor";
import { onMessage } from "./core/connection";
import { noCanvas } from "./core/generation";
import { VISIBILITY } from "./documents/chat-message";
import { applyResponse } from "./documents/responses";
import { openDocument } from "./table/directories";

function registerSettings() {
  const choices = Object.fromEntries(VISIBILITY.modes.map((mode) => [mode, mode]));
  game.settings.register("core", VISIBILITY.option, {
    name: "Who sees rolls",
    config: true,
    type: String,
    choices,
    default: VISIBILITY.modes[0],
  });
  game.settings.register("core", "noCanvas", { type: Boolean, default: noCanvas });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    type: Object,
    default: { resource: "", skipDefeated: false },
  });
}

function registerKeys() {
  const bind = (name, key, onDown) =>
    game.keybindings.register("core", name, { uneditable: [{ key }], reservedModifiers: ["Shift"], onDown });
  bind("target", "KeyT", ({ isShift }) =>
    canvas.tokens?.hover?.setTarget(!canvas.tokens.hover.isTargeted, { releaseOthers: !isShift }),
  );
  bind(
    "delete",
    "Delete",
    () =>
      void (
        game.user.isGM &&
        canvas.scene?.deleteEmbeddedDocuments(
          "Token",
          canvas.tokens.controlled.map(({ id }) => id),
        )
      ),
  );
  bind("dismiss", "Escape", () => {
    const windows = [...instances.values()].filter((app) => app.hasFrame);
    for (const app of windows) void app.close();
    if (!windows.length) canvas.tokens?.releaseAll();
  });
}

function listenToPage() {
  document.addEventListener("contextmenu", (event) => event.preventDefault());
  document.addEventListener(
    "click",
    ({ target }) =>
      target.closest("a.content-link:not(.broken)") && openDocument(target.closest("a").dataset.uuid),
  );
  document.addEventListener("dragstart", (event) => {
    const uuid = event.target.closest?.(".content-link, .directory-item")?.dataset.uuid;
    if (uuid) startDrag(event, uuid);
  });
}

function listenToServer() {
  onMessage("operation", applyResponse);
  onMessage("targets", ({ userId, ids }) => canvas.tokens?._showTargets(game.users.get(userId), ids));
  onMessage("viewing", ({ userId, sceneId }) => (game.users.get(userId).viewedScene = sceneId));
  onMessage("presence", ({ userId, active }) => {
    Hooks.callAll("userConnected", Object.assign(game.users.get(userId), { active }), active);
    void ui.players.render();
  });
}

export function addCoreBehaviour() {
  registerSettings();
  registerKeys();
  listenToPage();
  listenToServer();
}
