import { onActingGMArrived } from "../host/acting-gm";
import { planAsActingGM } from "../host/plan/runner";
import { registerDelveSetting } from "./delve-state";
import { syncHirelingOwnership } from "./hirelings";
import { watchOpenedSheets } from "./location";

function settleEmployment(): void {
  void planAsActingGM(syncHirelingOwnership);
}

export function registerParty(): void {
  registerDelveSetting();
  watchOpenedSheets();
  // Permissions are a GM's to write, so what changed while none was online is settled when one arrives.
  onActingGMArrived(settleEmployment);
  Hooks.on("createActor", settleEmployment);
  Hooks.on("deleteActor", settleEmployment);
  Hooks.on("updateActor", (_actor, changes) => {
    // Foundry's permissions form sends "==ownership" on v13.
    const isAboutOwners = Object.keys(changes).some((key) => key.endsWith("ownership"));
    if (isAboutOwners || foundry.utils.getProperty(changes, "system.employer") !== undefined)
      settleEmployment();
  });
}
