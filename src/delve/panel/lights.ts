import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { gaugeOf, type Gauge } from "../../lamps/gauge";
import { canLightAnother } from "../../lamps/light-and-snuff";
import { filledPlacesOf } from "../../light/illumination";
import { nameForUser } from "../../light/secrecy";
import { isActorType, itemsOfType, type LampItem } from "../../model/document-types";
import { isBurningLamp, wentOut } from "../../model/lamps";
import { isInPlay } from "../../party/location";
import { pipsIn } from "../../rules/delve/exploration-die";
import { canReplace, countsFuelInPips, needsReplacing, othersWithSpares, spareNote } from "../light-another";
import { partyLamps, type LocatedLamp } from "../party-lamps";

interface PlaceRow {
  status: "illuminated" | "dim";
  label: string;
  /** A name for each place that is taken, then blanks. */
  places: string[];
}

export interface LightRow {
  uuid: string;
  img: string | null;
  name: string;
  where: string;
  gauge: Gauge;
  places: PlaceRow[];
  /** The labels of the GM's two buttons. */
  fuelStep: { add: string; take: string } | null;
  /** The label of the button that carries on from it. */
  another: string | null;
  spareNote: string;
}

/** Beyond this many places, the free ones are not drawn one by one. */
const MAX_PLACES_DRAWN = 12;

function placeRows({ lamp, token }: LocatedLamp): PlaceRow[] {
  const limits = lamp.system.emittedLight()?.places;
  if (!token || !limits || !options().headCount) return [];
  const filled = filledPlacesOf(token, lamp);
  return (["illuminated", "dim"] as const)
    .filter((status) => limits[status] > 0)
    .map((status) => {
      const names = filled[status].map(nameForUser);
      const length = Math.max(names.length, Math.min(limits[status], MAX_PLACES_DRAWN));
      return {
        status,
        label: t(`LAMPBEARER.Delve.Places.${status}`, { taken: names.length, places: limits[status] }),
        places: Array.from({ length }, (_place, index) => names[index] ?? ""),
      };
    });
}

function whereText({ lamp, token, known }: LocatedLamp): string {
  const { shuttered, tended } = lamp.system;
  return [
    isActorType(lamp.actor, "floor") ? t("LAMPBEARER.Delve.Where.floor") : (token ?? lamp.actor)?.name,
    token && !isInPlay(token) && t("LAMPBEARER.Delve.Where.elsewhere"),
    shuttered && t("LAMPBEARER.Delve.Where.shuttered"),
    tended && t("LAMPBEARER.Delve.Where.tended"),
    !known && t("LAMPBEARER.Delve.Where.hidden"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function lightRow(placed: LocatedLamp): LightRow {
  const { lamp } = placed;
  const gauge = gaugeOf(lamp);
  const step = countsFuelInPips(lamp) ? "pip" : "turn";
  if (step === "pip") gauge.text = plural("LAMPBEARER.Delve.pips", pipsIn(lamp.system.secondsLeft()));
  else if (
    gauge.state !== "out" &&
    lamp.system.duration > 0 &&
    !lamp.system.tended &&
    !lamp.system.burnsByClock
  ) {
    gauge.text = t("LAMPBEARER.Delve.byTheDie");
  }
  return {
    uuid: lamp.uuid,
    img: lamp.img ?? null,
    name: lamp.system.currentStage().name,
    where: whereText(placed),
    gauge,
    places: placeRows(placed),
    fuelStep:
      game.user.isGM && lamp.system.duration > 0
        ? { add: t(`LAMPBEARER.Delve.Add.${step}`), take: t(`LAMPBEARER.Delve.Take.${step}`) }
        : null,
    another:
      needsReplacing(lamp) && canReplace(lamp)
        ? t(wentOut(lamp) ? "LAMPBEARER.Delve.relight" : "LAMPBEARER.Delve.lightAnother")
        : null,
    spareNote: needsReplacing(lamp) ? spareNote(lamp) : "",
  };
}

/** The stub of one who is left with no light keeps its row, to say who has a spare. */
function awaitsSpare(lamp: LampItem): boolean {
  const hasLight = itemsOfType(lamp.actor, "lamp").some(isBurningLamp);
  return needsReplacing(lamp) && !hasLight && othersWithSpares(lamp).length > 0;
}

/** The party's burning lights that this user may know of, and the stubs that they can replace. */
export function visibleLights(): LocatedLamp[] {
  return partyLamps().filter(
    ({ lamp, known }) =>
      (known || game.user.isGM) &&
      (lamp.system.isBurning() || wentOut(lamp) || canLightAnother(lamp) || awaitsSpare(lamp)),
  );
}
