import { onFight } from "../../host/fight-events";
import { setLanternsDown, takeLanternsUp } from "./wearers";

export function register(): void {
  onFight("start", setLanternsDown);
  onFight("end", takeLanternsUp);
}
