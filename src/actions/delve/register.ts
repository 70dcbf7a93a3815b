import { registerDelve } from "../../data/delve";
import { onFight } from "../../host/fight-events";
import { registerExplorationTable } from "./exploration-die";
import { roundUpFight } from "./fight-end";
import { announceBurning } from "./notices";
import { stampStays } from "./stays";

export function register(): void {
  registerDelve();
  registerExplorationTable();
  Hooks.on("updateWorldTime", (now, delta) => void announceBurning(now, delta));
  onFight("roundEnd", stampStays);
  onFight("end", roundUpFight);
}
