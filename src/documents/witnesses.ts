import { gameMasters } from "../host/chat";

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
