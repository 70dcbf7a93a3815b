/* Cards and lists name a creature by its token, so tokens follow a renamed actor. One with a name of its own keeps it. */
import { everyToken } from "../host/world";

const { getProperty, setProperty } = foundry.utils;

/** An option of the update, since the old name is gone by the time that it is stored. */
const FORMER_NAME = "lampbearer.formerName";

/** Before an actor's update is sent. */
export function renamePrototypeToken(actor: Actor.Implementation, changes: object, options: object): void {
  const name = getProperty(changes, "name");
  const former = actor._source.name;
  if (typeof name !== "string" || name === former) return;
  setProperty(options, `${FORMER_NAME}.${actor.id}`, former);
  const tokenName = getProperty(changes, "prototypeToken.name") ?? actor.prototypeToken.name;
  if (!actor.isToken && tokenName === former) setProperty(changes, "prototypeToken.name", name);
}

/** After it is stored, for whoever sent it. */
export async function renamePlacedTokens(actor: Actor.Implementation, options: object): Promise<void> {
  const former = getProperty(options, `${FORMER_NAME}.${actor.id}`);
  if (former === undefined) return;
  const tokens = actor.token ? [actor.token] : everyToken().filter(({ actorId }) => actorId === actor.id);
  const following = tokens.filter(
    (token) => token.isOwner && token.name === former && token.actor?.name === actor.name,
  );
  await Promise.all(following.map((token) => token.update({ name: actor.name })));
}

/** A combatant takes its token's name when it is prepared, which a change to the token does not cause. */
export function renameCombatants(token: TokenDocument.Implementation, changes: object): void {
  if (!("name" in changes)) return;
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((combatant) => combatant.token === token),
  );
  for (const combatant of combatants) combatant.reset();
  if (combatants.length > 0) void ui.combat.render();
}
