import type { ActionButton } from "../host/hud-buttons";
import { t } from "../host/i18n";
import { isCreature } from "../model/document-types";
import { bodiesToSearch, searchBody } from "./search-body";
import { itemsToPickUp, pickUp } from "./set-down";

export function pickUpButtons(token: TokenDocument.Implementation): ActionButton[] {
  return (isCreature(token.actor) ? itemsToPickUp(token) : []).map((item) => ({
    id: item.uuid,
    label: t("LAMPBEARER.Inventory.pickUp", { item: item.name }),
    icon: "fa-solid fa-hand",
    run: () => pickUp(token, item),
  }));
}

export function searchButtons(token: TokenDocument.Implementation): ActionButton[] {
  return bodiesToSearch(token).map((body) => ({
    id: body.uuid,
    label: t("LAMPBEARER.Inventory.Search.search", { name: body.name }),
    icon: "fa-solid fa-magnifying-glass",
    run: () => searchBody(token, body),
  }));
}
