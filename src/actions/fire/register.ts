import { onCombatEvent } from "../../host/fight-events";
import { setLanternsDown, takeLanternsUp } from "./wearers";

export function register(): void {
  onCombatEvent("start", setLanternsDown);
  onCombatEvent("end", takeLanternsUp);
}
