/** Where an actor is. Sheets, rolls, reach, drops and the delve all ask here. */
import { combatantsInStartedCombats } from "../model/tokens";

/** The token that each open sheet was opened from. */
const openedFrom = new WeakMap<Actor.Implementation, TokenDocument.Implementation>();

/** The scenes where these players are: those that they view, and then the active one. */
function scenesOf(players: User.Implementation[]): Scene.Implementation[] {
  const viewed = players.flatMap(
    ({ active, viewedScene }) => (active && game.scenes.get(viewedScene ?? "")) || [],
  );
  return [...new Set([...viewed, ...(game.scenes.active ? [game.scenes.active] : [])])];
}

function players(): User.Implementation[] {
  return game.users.filter((user) => !user.isGM);
}

/** Where the party is. A scene that only a GM is looking at is not among them. */
export function scenesInPlay(): Scene.Implementation[] {
  return scenesOf(players());
}

export function isInPlay({ parent }: TokenDocument.Implementation): boolean {
  return scenesInPlay().some((scene) => scene === parent);
}

/** Of one actor's tokens on one scene: the one that is fighting, or else one that shows. */
function foremostOf(tokens: TokenDocument.Implementation[]): TokenDocument.Implementation | null {
  const fighting = tokens.length > 1 ? combatantsInStartedCombats().map(({ token }) => token) : [];
  return (
    tokens.find((token) => fighting.includes(token)) ??
    tokens.find(({ hidden }) => !hidden) ??
    tokens[0] ??
    null
  );
}

/** An actor's token where its players are, the same on every client. A token left on another scene does not count. */
export function placeOf(actor: Actor.Implementation | null): TokenDocument.Implementation | null {
  if (!actor || actor.token) return actor?.token ?? null;
  const own = players().filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  for (const scene of scenesOf(own.length > 0 ? own : players())) {
    const tokens = scene.tokens.filter((each) => each.actorLink && each.actorId === actor.id);
    if (tokens.length > 0) return foremostOf(tokens);
  }
  return null;
}

function selectedTokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return canvas.tokens?.controlled.find((token) => token.actor === actor)?.document;
}

/** The token that this user is acting through: the selected one, or else that of the open sheet, or else its place. */
export function tokenOf(actor: Actor.Implementation | null): TokenDocument.Implementation | null {
  if (!actor) return null;
  const opened = openedFrom.get(actor);
  const isOnShow = opened?.actor === actor && game.scenes.viewed?.tokens.get(opened.id ?? "") === opened;
  return selectedTokenOf(actor) ?? (isOnShow ? opened : placeOf(actor));
}

/** A double click selects a token and opens its sheet, which keeps to that token until it is closed. */
export function watchOpenedSheets(): void {
  Hooks.on("renderActorSheetV2", ({ document }, _element, _context, { isFirstRender }) => {
    const token = isFirstRender && selectedTokenOf(document);
    if (token) openedFrom.set(document, token);
  });
  Hooks.on("closeActorSheetV2", ({ document }) => void openedFrom.delete(document));
}
