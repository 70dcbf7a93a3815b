import { asActingGM } from "../host/acting-gm";
import { withRequestLock } from "../host/locks";
import { registerDelveSetting } from "./delve-state";
import { syncHirelingOwnership } from "./hirelings";

function settleEmployment(): void {
  void asActingGM(() => withRequestLock(syncHirelingOwnership));
}

export function registerParty(): void {
  registerDelveSetting();
  // Permissions are a GM's to write, so what changed while none was online is settled when one arrives.
  Hooks.once("ready", settleEmployment);
  Hooks.on("createActor", settleEmployment);
  Hooks.on("deleteActor", settleEmployment);
  Hooks.on("updateActor", (_actor, changes) => {
    // Foundry's permissions form sends "==ownership" on v13.
    const isAboutOwners = Object.keys(changes).some((key) => key.endsWith("ownership"));
    if (isAboutOwners || foundry.utils.getProperty(changes, "system.employer") !== undefined)
      settleEmployment();
  });
}
