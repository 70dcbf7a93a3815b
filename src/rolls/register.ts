import { onCombatEvent } from "../combat/events";
import { onCardButton } from "../host/chat";
import { addHudButtons } from "../host/hud-buttons";
import { onWorldChange } from "../host/redraw";
import { registerPartials } from "../host/templates";
import { addLampControl } from "../lamps/controls";
import { whisperHiddenTargets } from "./attack/hidden-targets";
import { refreshRollDialogs } from "./dialog/dialog";
import { lanternWearerOf, shatterLantern } from "./fire/shatter";
import { setLanternsDown, takeLanternsUp } from "./fire/worn-lanterns";
import { watchHpButtons } from "./harm/card-buttons";
import { watchDefeat } from "./harm/defeat";
import { watchExpiry } from "./harm/expiry";
import { watchGlare } from "./harm/glare";
import { firebombButton, hurlControl } from "./prompt";

export function registerRolls(): void {
  registerPartials("rolls/checkbox", "rolls/hp-buttons");
  onWorldChange(refreshRollDialogs);
  Hooks.on("createChatMessage", (message) => void whisperHiddenTargets(message));

  watchHpButtons();
  watchDefeat();
  watchExpiry();
  watchGlare();

  addHudButtons(30, firebombButton);
  addLampControl(hurlControl);
  onCardButton(
    "shatter",
    (_button, card) => shatterLantern(card),
    (_button, card) => lanternWearerOf(card, game.user) !== null,
  );
  onCombatEvent("start", setLanternsDown);
  onCombatEvent("end", takeLanternsUp);
}
