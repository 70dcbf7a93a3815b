import { attempt } from "../../host/refusal";
import { find } from "../../host/world";
import { assignToHotbar } from "./macro";

export function register(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const item = "uuid" in data && typeof data.uuid === "string" ? find(data.uuid) : null;
    // Anything that nobody carries gets Foundry's own macro, which opens its sheet.
    if (!(item instanceof Item) || !item.actor) return true;
    const { actor } = item;
    void attempt(() => assignToHotbar(item, actor, Number(slot)));
    return false;
  });
}
