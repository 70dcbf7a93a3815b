import { registerDelveSetting } from "../../data/delve";
import { onCombatEvent } from "../../host/fight-events";
import { registerExplorationTable } from "./exploration-die";
import { roundUpCombat } from "./fight-end";
import { postFuelNotices } from "./notices";
import { storeTimesInDark } from "./stays";

export function register(): void {
  registerDelveSetting();
  registerExplorationTable();
  Hooks.on("updateWorldTime", (now, delta) => void postFuelNotices(now, delta));
  onCombatEvent("roundEnd", storeTimesInDark);
  onCombatEvent("end", roundUpCombat);
}
