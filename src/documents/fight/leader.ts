import { isActorOf } from "../../data/kinds";
import type { Group } from "../../rules/initiative/groups";
import { holderToken } from "./fighters";

/** The GM, the holder's player, or the player who employs the holder. */
export function leads(user: User.Implementation, { light }: Group): boolean {
  const holder: unknown = holderToken(light?.holder)?.actor;
  const employer = isActorOf(holder, "hireling") ? game.actors.get(holder.system.employer) : undefined;
  return (
    user.isGM ||
    [holder, employer].some((each) => each instanceof Actor && each.testUserPermission(user, "OWNER"))
  );
}
