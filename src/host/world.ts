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

/** Where an actor stands: its token on the viewed scene, else on the active one, else on any. */
export function tokenOf(actor: Actor.Implementation | null): TokenDocument.Implementation | null {
  if (!actor || actor.token) return actor?.token ?? null;
  for (const scene of [game.scenes.viewed, game.scenes.active, ...game.scenes.contents]) {
    const token = scene?.tokens.find((each) => each.actorLink && each.actorId === actor.id);
    if (token) return token;
  }
  return null;
}
