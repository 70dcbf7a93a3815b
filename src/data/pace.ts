import type { Pace } from "../rules/delve/pace";
import { delveState } from "./delve";

/** How the party moves when it cannot see. */
export function partyPace(): Pace {
  return delveState().going.pace;
}
