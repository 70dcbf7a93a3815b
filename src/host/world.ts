/** The document with this uuid if it is in the world, whatever it is: narrow it before use. */
export function fromWorldUuid(uuid: string | undefined): unknown {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    return fromUuidSync(uuid);
  } catch {
    // Foundry throws for a malformed uuid, and for a token's own actor once that token has been linked.
    return null;
  }
}

export function everyToken(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** The world's actors, and those that exist only on a token. */
export function everyActor(): Actor.Implementation[] {
  const unlinked = everyToken().flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : []));
  return [...game.actors.contents, ...unlinked];
}
