import type { ActionButton } from "../host/hud-buttons";
import { t } from "../host/i18n";
import { SYSTEM_ID } from "../host/ids";
import { requireGM } from "../host/refusal";
import { defineTemplate } from "../host/templates";
import { isActorType } from "../model/document-types";
import { LIGHT_STATUSES, type LightStatus } from "../rules/light/levels";
import { pinnedStatusOf } from "./flags";

/** Fixes a token's status whatever its light, until it is pinned to null. */
async function pinStatus(token: TokenDocument.Implementation, status: LightStatus | null): Promise<void> {
  requireGM(game.user);
  await token.setFlag(SYSTEM_ID, "pinned", status);
}

const renderHint = defineTemplate<{ name: string }>("light/pin");
const ICONS = { illuminated: "fa-circle", dim: "fa-circle-half-stroke", dark: "fa-moon" };

async function choosePin(token: TokenDocument.Implementation): Promise<void> {
  const choice: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["lampbearer"],
    window: { title: "LAMPBEARER.Light.Pin.pin", icon: "fa-solid fa-thumbtack" },
    position: { width: 420 },
    content: await renderHint({ name: token.name }),
    buttons: LIGHT_STATUSES.toReversed().map((status) => ({
      action: status,
      label: `LAMPBEARER.Light.Status.${status}`,
      icon: `fa-solid ${ICONS[status]}`,
    })),
  });
  const status = LIGHT_STATUSES.find((each) => each === choice);
  if (status) await pinStatus(token, status);
}

export function pinButton(token: TokenDocument.Implementation): ActionButton | null {
  if (!game.user.isGM || isActorType(token.actor, "floor")) return null;
  const pinned = pinnedStatusOf(token.flags);
  return {
    id: "pin",
    icon: "fa-solid fa-thumbtack",
    label: pinned
      ? t("LAMPBEARER.Light.Pin.unpin", { status: t(`LAMPBEARER.Light.Status.${pinned}`) })
      : t("LAMPBEARER.Light.Pin.pin"),
    run: () => (pinned ? pinStatus(token, null) : choosePin(token)),
  };
}
