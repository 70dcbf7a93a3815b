import { options } from "../host/options";
import { creatureInLight } from "../light/creature-light";
import { isCreature } from "../model/document-types";
import { isLostInDark } from "../rules/party/time-in-dark";

let hidden: PIXI.Container | undefined;

function isPlayerLost(): boolean {
  if (game.user.isGM || !options().hideMapInDark) return false;
  const own = (canvas.scene?.tokens.contents ?? []).flatMap((token) =>
    token.isOwner && !token.hidden && isCreature(token.actor) ? [creatureInLight(token.actor, token)] : [],
  );
  return own.length > 0 && own.every(isLostInDark);
}

/** Hides only the container that shows the explored map. What Foundry has recorded is never touched. */
export function showOrHideMap(): void {
  const explored = canvas.ready && isPlayerLost() ? canvas.visibility?.explored : undefined;
  if (hidden && hidden !== explored) hidden.visible = true;
  if (explored) explored.visible = false;
  hidden = explored;
}
