/** Who may know what. It lives with the light because the light decides who is seen. */
import { gameMasters } from "../host/chat";
import { t } from "../host/i18n";
import { conditionsOf } from "../model/conditions";
import { isCreature } from "../model/document-types";
import { centerOf, feetBetweenTokens, sideOf } from "../model/tokens";
import { hasLineOfSight } from "../model/walls";
import { isInPlay, tokenOf } from "../party/location";
import { DARK_SIGHT_FEET } from "../rules/model/creature";
import { lightResultOf } from "./cache";

/** Hidden by the GM: as a token, or as a combatant in any combat. */
export function isHidden(token: TokenDocument.Implementation): boolean {
  return (
    token.hidden ||
    game.combats.some((combat) => combat.combatants.some((each) => each.hidden && each.token === token))
  );
}

function isPlayers(token: TokenDocument.Implementation): boolean {
  return sideOf(token) === "friendly" || token.actor?.hasPlayerOwner === true;
}

function sees(viewer: TokenDocument.Implementation, token: TokenDocument.Implementation): boolean {
  const { actor } = viewer;
  const feet = feetBetweenTokens(viewer, token);
  const light = lightResultOf(token);
  if (!isCreature(actor) || !light || feet === Infinity) return false;
  const { sight } = actor.system;
  if (sight !== "eyeless" && conditionsOf(actor).includes("blinded")) return false;
  const needsNoLight =
    sight === "eyeless" || (sight === "darkSeeing" && light.level !== "void" && !light.inDarkness);
  return (
    (light.exposure !== "dark" || (needsNoLight && feet <= DARK_SIGHT_FEET)) &&
    hasLineOfSight(viewer, centerOf(token))
  );
}

/** The tokens that players see through. Where they have none, as when one person plays alone, the friendly side's. */
function eyesOfPlayers(scene: Scene.Implementation): TokenDocument.Implementation[] {
  const players = game.users.filter((user) => !user.isGM);
  const shown = scene.tokens.filter(({ hidden, actor }) => !hidden && isCreature(actor));
  const theirs = shown.filter(({ actor }) =>
    players.some((user) => actor?.testUserPermission(user, "OBSERVER")),
  );
  return theirs.length > 0 ? theirs : shown.filter(isPlayers);
}

/** Without token vision Foundry shows players every token. */
function isSeenByPlayers(token: TokenDocument.Implementation): boolean {
  const scene = token.parent;
  if (!scene?.tokenVision) return true;
  if (token.actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE)) return false;
  return eyesOfPlayers(scene).some((viewer) => sees(viewer, token));
}

/** Players may learn nothing of it: it is hidden, or none of their tokens can see it. The same on every client. */
export function isSecret(token: TokenDocument.Implementation): boolean {
  return isHidden(token) || !(isPlayers(token) || isSeenByPlayers(token));
}

/** Whether this client's user may be shown that a token is there. */
export function isShownToUser(token: TokenDocument.Implementation): boolean {
  return game.user.isGM || token.isOwner || !isSecret(token);
}

/** Whether this client's user may be told more: the reason for its status, and its name at a lamp. */
export function isKnownToUser(token: TokenDocument.Implementation): boolean {
  return game.user.isGM || token.isOwner || (sideOf(token) === "friendly" && !isHidden(token));
}

/** Where an actor stands, as far as this client's user may know. */
export function knownTokenOf(actor: Actor.Implementation | null): TokenDocument.Implementation | null {
  const token = tokenOf(actor);
  return token && isShownToUser(token) ? token : null;
}

/** One whose disposition is Foundry's "secret" can be seen, but nothing may be told of it. */
export function isNameless(token: TokenDocument.Implementation): boolean {
  return token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET || isSecret(token);
}

/** A name that every player may read. */
export function publicName(token: TokenDocument.Implementation): string {
  return isNameless(token) ? t("LAMPBEARER.Party.something") : token.name;
}

/** A name for this client's user alone, in a window or a notification. */
export function shownName(token: TokenDocument.Implementation): string {
  return game.user.isGM || token.isOwner ? token.name : publicName(token);
}

/** What this client's user may call whoever holds a lamp, or a place at one. */
export function nameForUser(token: TokenDocument.Implementation | undefined): string {
  if (token && isKnownToUser(token)) return token.name;
  return t(token && isHidden(token) ? "LAMPBEARER.Party.something" : "LAMPBEARER.Party.someone");
}

export function isOwnedBy(user: User.Implementation, { actor }: TokenDocument.Implementation): boolean {
  return user.isGM || !!actor?.testUserPermission(user, "OWNER");
}

/** Whether what happens to a token may be told to everyone. */
export function isWitnessed(token: TokenDocument.Implementation): boolean {
  return !isNameless(token) && isInPlay(token);
}

export function mayReadMessage(user: User.Implementation, card: ChatMessage.Implementation): boolean {
  if (card.whisper.length === 0 || card.whisper.some((id) => id === user.id)) return true;
  return card.author === user && !card.blind;
}

/**
 * Whether a player may use a card on a token that is not theirs. They can write anything on their own card, so it
 * counts only where the party is, and only if a GM can read it too.
 */
export function mayUseCardOn(
  card: ChatMessage.Implementation,
  user: User.Implementation,
  token: TokenDocument.Implementation,
): boolean {
  const isInTheOpen = mayReadMessage(user, card) && gameMasters().some((gm) => mayReadMessage(gm, card));
  return card.author === user && isInTheOpen && !isHidden(token) && isInPlay(token);
}
