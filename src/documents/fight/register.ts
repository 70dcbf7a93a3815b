import { isActorOf } from "../../data/kinds";
import { attempt } from "../../host/refusal";
import { LampbearerCombat } from "../combat";
import { changeDice } from "./dice";
import { closeFight, keepOrder } from "./rounds";

function catchUp(): void {
  for (const combat of game.combats) keepOrder(combat, false);
}

export function register(): void {
  CONFIG.Combat.documentClass = LampbearerCombat;
  Hooks.on("deleteCombat", closeFight);
  // After every other listener to "ready", so that this tab has joined the election.
  Hooks.once("ready", () => {
    queueMicrotask(catchUp);
    Hooks.on("userConnected", catchUp);
  });
  Hooks.on("preCreateCombatant", (combatant) => !isActorOf(combatant.actor, "floor"));
  // A combatant has no number of its own: one that is typed in or cleared is their group's die.
  Hooks.on("preUpdateCombatant", ({ id, parent }, changes) => {
    const { initiative } = changes;
    if (initiative === undefined || !id || !parent) return;
    delete changes.initiative;
    // Foundry's combatant form submits its empty field along with any other change.
    if (initiative === null && Object.keys(changes).some((key) => key !== "_id")) return;
    void attempt(() => changeDice(parent, [id], initiative ?? "clear"));
  });
}
