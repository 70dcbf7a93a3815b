import { numberRepeats, type ActionButton } from "../host/hud-buttons";
import { t } from "../host/i18n";
import { formatDuration } from "../host/time";
import { shownName } from "../light/secrecy";
import { isCreature, isLamp, type PhysicalItem } from "../model/document-types";
import { centerOf } from "../model/tokens";
import { compassPoint, distance } from "../rules/geometry";
import { bodiesToSearch, searchBody } from "./search-body";
import { itemsToPickUp, pickUp } from "./set-down";

function whereText(from: TokenDocument.Implementation, to: TokenDocument.Implementation): string {
  const [here, there] = [centerOf(from), centerOf(to)];
  return distance(here, there) < (from.parent?.grid.size ?? 0) / 2
    ? t("LAMPBEARER.Inventory.Detail.here")
    : t(`LAMPBEARER.Host.Direction.${compassPoint(here, there)}`);
}

function stateText(item: PhysicalItem): string {
  if (!isLamp(item)) return "";
  const seconds = item.system.secondsLeft();
  if (seconds === 0) return t("LAMPBEARER.Inventory.Detail.spent");
  const state = item.system.isBurning() ? "burning" : "unlit";
  return t(`LAMPBEARER.Inventory.Detail.${state}`, { time: formatDuration(seconds) });
}

/** Only buttons that share a label keep their details. */
function tellApart(buttons: Required<ActionButton>[]): ActionButton[] {
  const labels = new Set<string>();
  const shared = new Set<string>();
  for (const { label } of buttons) (labels.has(label) ? shared : labels).add(label);
  return numberRepeats(
    buttons,
    ({ detail }) => detail,
    ({ label }) => label,
  ).map(([button, detail]) => ({
    ...button,
    detail: shared.has(button.label) ? detail : undefined,
  }));
}

export function pickUpButtons(token: TokenDocument.Implementation): ActionButton[] {
  const buttons = (isCreature(token.actor) ? itemsToPickUp(token) : []).map((item) => {
    const { quantity } = item.system;
    const details = [
      whereText(token, item.actor?.token ?? token),
      quantity > 1 && `×${quantity}`,
      stateText(item),
    ];
    return {
      id: item.uuid,
      label: t("LAMPBEARER.Inventory.pickUp", { item: item.name }),
      detail: details.filter(Boolean).join(" · "),
      icon: "fa-solid fa-hand",
      run: () => pickUp(token, item),
    };
  });
  return tellApart(buttons);
}

export function searchButtons(token: TokenDocument.Implementation): ActionButton[] {
  const buttons = bodiesToSearch(token).map((body) => ({
    id: body.uuid,
    label: t("LAMPBEARER.Inventory.Search.search", { name: shownName(body) }),
    detail: whereText(token, body),
    icon: "fa-solid fa-magnifying-glass",
    run: () => searchBody(token, body),
  }));
  return tellApart(buttons);
}
