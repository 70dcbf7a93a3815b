import { pinStatus } from "../../actions/light/pin";
import { isActorType } from "../../data/kinds";
import { pinnedStatusOf } from "../../data/light-flags";
import { render } from "../../host/chat";
import { t } from "../../host/i18n";
import { STATUSES } from "../../rules/light/levels";
import type { ActionButton } from "../lamps/controls";

const ICONS = { illuminated: "fa-circle", dim: "fa-circle-half-stroke", dark: "fa-moon" };

async function choosePin(token: TokenDocument.Implementation): Promise<void> {
  const choice: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["lampbearer"],
    window: { title: "LAMPBEARER.Light.Pin.pin", icon: "fa-solid fa-thumbtack" },
    position: { width: 420 },
    content: await render("light/pin", { name: token.name }),
    buttons: STATUSES.toReversed().map((status) => ({
      action: status,
      label: `LAMPBEARER.Status.${status}`,
      icon: `fa-solid ${ICONS[status]}`,
    })),
  });
  const status = STATUSES.find((each) => each === choice);
  if (status) await pinStatus(token, status);
}

export function pinControl(token: TokenDocument.Implementation): ActionButton | null {
  if (!game.user.isGM || isActorType(token.actor, "floor")) return null;
  const pinned = pinnedStatusOf(token.flags);
  return {
    id: "pin",
    icon: "fa-solid fa-thumbtack",
    label: pinned
      ? t("LAMPBEARER.Light.Pin.unpin", { status: t(`LAMPBEARER.Status.${pinned}`) })
      : t("LAMPBEARER.Light.Pin.pin"),
    run: () => (pinned ? pinStatus(token, null) : choosePin(token)),
  };
}
