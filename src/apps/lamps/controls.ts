import { isCreature, type LampItem } from "../../data/kinds";
import { setCarried } from "../../actions/items/carry";
import { dropItem, setDown } from "../../actions/items/floor";
import { deleteItem } from "../../actions/items/use-up";
import { dispel } from "../../actions/lamps/conjure";
import { fuelAtHand, refill } from "../../actions/lamps/fuel";
import { canLightAnother, lightLamp, lightAnother, setShuttered, snuffLamp } from "../../actions/lamps/light";
import { t } from "../../host/i18n";
import { tokenOf } from "../../host/world";
import { isLow } from "../../rules/fuel";
import { isPortable } from "../../rules/lamp";
import { promptRoll } from "../rolls/ask";

/** One click's worth of doing. The label is plain text, and the icon a Font Awesome class list. */
export interface ActionButton {
  id: string;
  label: string;
  icon: string;
  run: () => unknown;
}

// A double click must not light two torches.
const busy = new WeakSet<LampItem>();

async function once(lamp: LampItem, action: () => unknown): Promise<void> {
  if (busy.has(lamp)) return;
  busy.add(lamp);
  try {
    await action();
  } finally {
    busy.delete(lamp);
  }
}

async function hurl(lamp: LampItem): Promise<void> {
  if (isCreature(lamp.actor)) await promptRoll(lamp.actor, { kind: "throw", item: lamp });
}

/** What can be done with a lamp now. The sheets and the token HUD both show this list. */
export function lampControls(lamp: LampItem, token = tokenOf(lamp.actor)): ActionButton[] {
  const { system } = lamp;
  const seconds = system.secondsLeft();
  const burning = system.isBurning();
  const cast = Boolean(system.castFrom);
  const own = lamp.isOwner && Boolean(lamp.actor) && system.quantity > 0 && !cast;
  const carried = own && isCreature(lamp.actor) && isPortable(system.kind);
  const out = carried && system.carried !== "packed";
  const fuels = carried ? fuelAtHand(lamp) : [];
  const runningOut = seconds === 0 || (burning && isLow(seconds));

  const table: [id: string, icon: string, isOffered: boolean, action: () => unknown][] = [
    ["light", "fire", own && !burning && seconds > 0, () => lightLamp(lamp)],
    [
      "lightAnother",
      "fire-flame-curved",
      carried && runningOut && canLightAnother(lamp),
      () => lightAnother(lamp),
    ],
    ["snuff", "wind", own && burning, () => snuffLamp(lamp)],
    [
      "shutter",
      "eye-slash",
      own && burning && system.hasShutter && !system.shuttered,
      () => setShuttered(lamp, true),
    ],
    ["unshutter", "eye", own && burning && system.shuttered, () => setShuttered(lamp, false)],
    ["refillOil", "bottle-droplet", fuels.includes("oil"), () => refill(lamp, "oil")],
    ["refillLumes", "gem", fuels.includes("lumes"), () => refill(lamp, "lumes")],
    ["wear", "shirt", out && system.wearable && system.carried === "held", () => setCarried(lamp, "worn")],
    ["hold", "hand", out && system.carried === "worn", () => setCarried(lamp, "held")],
    ["setDown", "arrow-down", out && Boolean(token), () => setDown(lamp, token)],
    ["drop", "angles-down", out && burning && Boolean(token), () => dropItem(lamp, token)],
    ["hurl", "bomb", out && burning && system.kind === "lantern" && Boolean(token), () => hurl(lamp)],
    ["discard", "trash", own && seconds === 0 && !system.refillable, () => deleteItem(lamp)],
    ["dispel", "wand-sparkles", cast, () => dispel(lamp)],
  ];
  return table
    .filter(([, , isOffered]) => isOffered)
    .map(([id, icon, , action]) => ({
      id,
      label: t(`LAMPBEARER.Lamps.Control.${id}`, { item: lamp.name }),
      icon: `fa-solid fa-${icon}`,
      run: () => once(lamp, action),
    }));
}
