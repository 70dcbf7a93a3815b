import type { Plan } from "../host/plan/plan";
import { isActorType } from "../model/document-types";

type Hireling = Actor.OfType<"hireling">;

function playersOf(actor: Actor.Implementation | undefined): string[] {
  return game.users
    .filter((user) => !user.isGM && actor?.testUserPermission(user, "OWNER") === true)
    .flatMap((user) => user.id ?? []);
}

/** Only what employment gave is taken back, so permissions that the GM set by hand stay. */
function syncOwnership(plan: Plan, hireling: Hireling): void {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const { employer, runBy } = hireling.system;
  const players = playersOf(game.actors.get(employer));
  const owners = playersOf(hireling);
  // Its players can write `runBy`, so an entry may be anything.
  const leaving = runBy.filter((id) => game.users.get(id)?.isGM === false && !players.includes(id));
  const joining = players.filter((id) => !runBy.includes(id) && !owners.includes(id));
  if (leaving.length + joining.length === 0) return;
  plan.update(hireling, {
    ownership: Object.fromEntries([
      ...leaving.map((id) => [id, hireling.ownership.default ?? NONE] as const),
      ...joining.map((id) => [id, OWNER] as const),
    ]),
    system: { runBy: [...runBy.filter((id) => players.includes(id)), ...joining] },
  });
}

/** Gives each hireling to the players of its employer. */
export function syncHirelingOwnership(plan: Plan): void {
  const actors: unknown[] = game.actors.contents;
  for (const hireling of actors.filter((actor) => isActorType(actor, "hireling")))
    syncOwnership(plan, hireling);
}
