import { isActorType } from "../../data/kinds";
import { catchRefusal } from "../../host/refusal";
import { LampbearerCombat } from "../combat";
import { changeInitiativeDice } from "./dice";
import { onCombatDeleted, syncRoundOrder } from "./rounds";

function catchUp(): void {
  for (const combat of game.combats) syncRoundOrder(combat, false);
}

export function register(): void {
  CONFIG.Combat.documentClass = LampbearerCombat;
  Hooks.on("deleteCombat", onCombatDeleted);
  // After every other listener to "ready", so that this tab has joined the election.
  Hooks.once("ready", () => {
    queueMicrotask(catchUp);
    Hooks.on("userConnected", catchUp);
  });
  Hooks.on("preCreateCombatant", (combatant) => !isActorType(combatant.actor, "floor"));
  // A combatant has no number of its own: one that is typed in or cleared is their group's die.
  Hooks.on("preUpdateCombatant", ({ id, parent }, changes) => {
    const { initiative } = changes;
    if (initiative === undefined || !id || !parent) return;
    delete changes.initiative;
    // Foundry's combatant form submits its empty field along with any other change.
    if (initiative === null && Object.keys(changes).some((key) => key !== "_id")) return;
    void catchRefusal(() => changeInitiativeDice(parent, [id], initiative ?? "clear"));
  });
}
