import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { lampControls } from "../../lamps/controls";
import { gaugeOf, type Gauge } from "../../lamps/gauge";
import { filledPlacesOf } from "../../light/illumination";
import { nameForUser } from "../../light/secrecy";
import type { LampItem } from "../../model/document-types";
import type { LightStatus } from "../../rules/light/levels";
import type { ItemRow } from "./common";

/** The context of templates/sheets/partials/lamp.hbs. */
export interface LampCard extends ItemRow {
  key: string;
  onFloor: boolean;
  quantity: string | null;
  quirk: string;
  burning: boolean;
  shuttered: boolean;
  gauge: Gauge | null;
  places: { status: LightStatus; count: string; names: string }[];
  controls: { id: string; icon: string; label: string; verb: string }[];
}

/** Who a lamp lights, and how many of its places are left. */
function placeRows(lamp: LampItem, shinesFrom: TokenDocument.Implementation): LampCard["places"] {
  const places = lamp.system.emittedLight()?.places;
  if (!places || !options().headCount) return [];
  const filled = filledPlacesOf(shinesFrom, lamp);
  return (["illuminated", "dim"] as const)
    .filter((status) => places[status] > 0)
    .map((status) => ({
      status,
      count: t("LAMPBEARER.Sheets.outOf", { used: filled[status].length, most: places[status] }),
      names: filled[status].map(nameForUser).join(", "),
    }));
}

/** Under the lamp's name, a control needs only its verb. */
function controlsOf(lamp: LampItem): LampCard["controls"] {
  return lampControls(lamp).map(({ id, icon, label }) => ({
    id,
    icon,
    label,
    verb: t(`LAMPBEARER.Lamps.Verb.${id}`),
  }));
}

export function lampCard(
  lamp: LampItem,
  shinesFrom: TokenDocument.Implementation | null,
  onFloor = false,
): LampCard {
  const { system } = lamp;
  return {
    id: onFloor ? null : lamp.id,
    key: lamp.uuid,
    name: system.currentStage().name,
    img: lamp.img,
    onFloor,
    quantity: system.quantity === 1 ? null : `×${system.quantity}`,
    quirk: system.quirk,
    burning: system.isBurning(),
    shuttered: system.shuttered && system.isBurning(),
    gauge: system.lit || system.had !== null ? gaugeOf(lamp) : null,
    places: shinesFrom ? placeRows(lamp, shinesFrom) : [],
    controls: lamp.isOwner && lamp.actor && !onFloor ? controlsOf(lamp) : [],
  };
}
