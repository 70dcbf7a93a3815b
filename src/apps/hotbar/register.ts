import { catchRefusal } from "../../host/refusal";
import { fromWorldUuid } from "../../host/world";
import { assignToHotbar } from "./macro";

export function register(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const item = "uuid" in data && typeof data.uuid === "string" ? fromWorldUuid(data.uuid) : null;
    // Anything that nobody carries gets Foundry's own macro, which opens its sheet.
    if (!(item instanceof Item) || !item.actor) return true;
    const { actor } = item;
    void catchRefusal(() => assignToHotbar(item, actor, Number(slot)));
    return false;
  });
}
