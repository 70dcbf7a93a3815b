import { isActorType } from "../../data/kinds";
import type { InitiativeGroup } from "../../rules/initiative/groups";
import { holderToken } from "./fighters";

/** The GM, the holder's player, or the player who employs the holder. */
export function mayOrderGroup(user: User.Implementation, { light }: InitiativeGroup): boolean {
  const holder: unknown = holderToken(light?.holder)?.actor;
  const employer = isActorType(holder, "hireling") ? game.actors.get(holder.system.employer) : undefined;
  return (
    user.isGM ||
    [holder, employer].some((each) => each instanceof Actor && each.testUserPermission(user, "OWNER"))
  );
}
