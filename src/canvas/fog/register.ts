import { isCreature } from "../../data/kinds";
import { options } from "../../host/options";
import { isLostInDark } from "../../rules/delve/dark";
import { creatureInLight } from "../../scene/circumstances";

let hidden: PIXI.Container | undefined;

function isPlayerLost(): boolean {
  if (game.user.isGM || !options().hideMapInDark) return false;
  const own = (canvas.scene?.tokens.contents ?? []).flatMap((token) =>
    token.isOwner && !token.hidden && isCreature(token.actor) ? [creatureInLight(token.actor, token)] : [],
  );
  return own.length > 0 && own.every(isLostInDark);
}

/** Hides only the container that shows the explored map. What Foundry has recorded is never touched. */
function showOrHideMap(): void {
  const explored = canvas.ready && isPlayerLost() ? canvas.visibility?.explored : undefined;
  if (hidden && hidden !== explored) hidden.visible = true;
  if (explored) explored.visible = false;
  hidden = explored;
}

export function register(): void {
  for (const hook of [
    "canvasReady",
    "sightRefresh",
    "lampbearer.lightChanged",
    "lampbearer.optionsChanged",
  ] as const) {
    Hooks.on(hook, showOrHideMap);
  }
}
