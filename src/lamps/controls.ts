import type { ActionButton } from "../host/hud-buttons";
import { t } from "../host/i18n";
import { setCarried } from "../inventory/carry";
import { letItemFall, setDown } from "../inventory/set-down";
import { isCreature, type LampItem } from "../model/document-types";
import { tokenOf } from "../party/location";
import { isLow } from "../rules/lamps/fuel";
import { confirmRefill } from "./confirm-refill";
import { fuelAtHand } from "./fuel";
import {
  canLightAnother,
  discardLamp,
  lightAnother,
  lightLamp,
  setShuttered,
  snuffLamp,
} from "./light-and-snuff";
import { dispel } from "./light-spells";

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

/** `id` names its strings under `LAMPBEARER.Lamps.Control` and `LAMPBEARER.Lamps.Verb`. */
export type LampControl = [id: string, icon: string, isOffered: boolean, action: () => unknown];
type LampControlFor = (lamp: LampItem, token: TokenDocument.Implementation | null) => LampControl;

const addedControls: LampControlFor[] = [];

/** Lets a later feature add to what can be done with a lamp that is out of its owner's pack. */
export function addLampControl(controlFor: LampControlFor): void {
  addedControls.push(controlFor);
}

/** What can be done with a lamp now. The sheets and the token HUD both show this list. */
export function lampControls(lamp: LampItem, token = tokenOf(lamp.actor)): ActionButton[] {
  const { system } = lamp;
  const seconds = system.secondsLeft();
  const burning = system.isBurning();
  const cast = Boolean(system.castFrom);
  const own = lamp.isOwner && Boolean(lamp.actor) && system.quantity > 0 && !cast;
  const carried = own && isCreature(lamp.actor) && system.traits.portable;
  const out = carried && system.carried !== "packed";
  const fuels = carried ? fuelAtHand(lamp) : [];
  const runningOut = seconds === 0 || (burning && isLow(seconds));

  const table: LampControl[] = [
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
    ["refillOil", "bottle-droplet", fuels.includes("oil"), () => confirmRefill(lamp, "oil")],
    ["refillLumes", "gem", fuels.includes("lumes"), () => confirmRefill(lamp, "lumes")],
    ["wear", "shirt", out && system.wearable && system.carried === "held", () => setCarried(lamp, "worn")],
    ["hold", "hand", out && system.carried === "worn", () => setCarried(lamp, "held")],
    ["setDown", "arrow-down", out && Boolean(token), () => setDown(lamp, token)],
    ["drop", "angles-down", out && burning && Boolean(token), () => letItemFall(lamp, token)],
    ...(out ? addedControls.map((controlFor) => controlFor(lamp, token)) : []),
    ["discard", "trash", own && seconds === 0 && !system.refillable, () => discardLamp(lamp)],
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
