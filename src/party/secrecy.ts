import { gameMasters } from "../host/chat";
import { t } from "../host/i18n";
import { sideOf } from "../model/tokens";
import { tokenOf } from "./location";

/** Hidden as a token, or as a combatant in any combat. */
export function isHidden(token: TokenDocument.Implementation): boolean {
  return (
    token.hidden ||
    game.combats.some((combat) => combat.combatants.some((each) => each.hidden && each.token === token))
  );
}

/** Where an actor stands, as far as this client's user may know. */
export function knownTokenOf(actor: Actor.Implementation | null): TokenDocument.Implementation | null {
  const token = tokenOf(actor);
  return token && (token.isOwner || !token.hidden) ? token : null;
}

/** A name that players may read: what is hidden is "something". */
export function publicName(token: TokenDocument.Implementation): string {
  return isHidden(token) ? t("LAMPBEARER.Party.something") : token.name;
}

/** Players know the party and whatever they own. */
export function isKnownToUser(token: TokenDocument.Implementation): boolean {
  return game.user.isGM || token.isOwner || (sideOf(token) === "friendly" && !isHidden(token));
}

/** What this client's user may call a token. */
export function nameForUser(token: TokenDocument.Implementation | undefined): string {
  if (token && isKnownToUser(token)) return token.name;
  return t(token && isHidden(token) ? "LAMPBEARER.Party.something" : "LAMPBEARER.Party.someone");
}

/** A player is on the active scene, and on any where they have a token. */
export function isOnSceneOf(user: User.Implementation, { parent }: TokenDocument.Implementation): boolean {
  return !!parent && (parent.active || parent.tokens.some((each) => isOwnedBy(user, each)));
}

export function isOwnedBy(user: User.Implementation, { actor }: TokenDocument.Implementation): boolean {
  return user.isGM || !!actor?.testUserPermission(user, "OWNER");
}

export function mayReadMessage(user: User.Implementation, card: ChatMessage.Implementation): boolean {
  if (card.whisper.length === 0 || card.whisper.some((id) => id === user.id)) return true;
  return card.author === user && !card.blind;
}

/**
 * Whether a player may use a card on a token that is not theirs. They can write anything on their own card, so it
 * counts only where they are, and only if a GM can read it too.
 */
export function mayUseCardOn(
  card: ChatMessage.Implementation,
  user: User.Implementation,
  token: TokenDocument.Implementation,
): boolean {
  const isInTheOpen = mayReadMessage(user, card) && gameMasters().some((gm) => mayReadMessage(gm, card));
  return card.author === user && isInTheOpen && !token.hidden && isOnSceneOf(user, token);
}
