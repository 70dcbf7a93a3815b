import { onActingGMArrived } from "../host/acting-gm";
import { onWorldChange } from "../host/redraw";
import { catchRefusal } from "../host/refusal";
import { isActorType } from "../model/document-types";
import { noteWorldTime } from "./clock";
import { LampbearerCombat } from "./combat";
import { changeInitiativeDice } from "./initiative-dice";
import { noteClockAsFound } from "./position";
import { syncCombat } from "./rounds";
import { LampbearerCombatTracker, refreshTrackers } from "./tracker/tracker";

export function registerCombat(): void {
  CONFIG.ui.combat = LampbearerCombatTracker;
  onWorldChange(refreshTrackers);
  CONFIG.Combat.documentClass = LampbearerCombat;
  Hooks.once("ready", () => game.combats.forEach((combat) => noteClockAsFound(combat)));
  Hooks.on("createCombat", (combat) => noteClockAsFound(combat));
  Hooks.on("updateWorldTime", noteWorldTime);
  onActingGMArrived(() => game.combats.forEach((combat) => syncCombat(combat, "arrival")));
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
