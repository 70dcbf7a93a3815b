/** Where an actor stands: its token on the viewed scene, else on the active one, else on any. */
export function tokenOf(actor: Actor.Implementation | null): TokenDocument.Implementation | null {
  if (!actor || actor.token) return actor?.token ?? null;
  for (const scene of [game.scenes.viewed, game.scenes.active, ...game.scenes.contents]) {
    const token = scene?.tokens.find((each) => each.actorLink && each.actorId === actor.id);
    if (token) return token;
  }
  return null;
}

export function isInPlay({ parent }: TokenDocument.Implementation): boolean {
  return parent === game.scenes.viewed || parent === game.scenes.active;
}
