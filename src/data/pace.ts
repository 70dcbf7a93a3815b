import type { Pace } from "../rules/delve/pace";
import { delve } from "./delve";

/** How the party moves when it cannot see. */
export function partyPace(): Pace {
  return delve().going.pace;
}
