import { t, withSign } from "../../host/i18n";
import { options } from "../../host/options";
import { formatDuration } from "../../host/time";
import { lampControls } from "../../lamps/controls";
import { lightInReserve } from "../../lamps/fuel";
import { gaugeOf } from "../../lamps/gauge";
import { holdersFor } from "../../lamps/keep-with";
import { creatureInLight } from "../../light/creature-light";
import { filledPlacesOf, statusReasonOf, tokenLightOf } from "../../light/token-light";
import { isActorType, itemsOfType, type LampItem } from "../../model/document-types";
import { nameForUser } from "../../party/secrecy";
import { hasHolder } from "../../rules/lamps/kinds";
import { effectiveStatus, lightModifiers, sumOf, type ModifierTarget } from "../../rules/light/modifiers";
import { formFields, selectOptionsOf, type FormField } from "../form/fields";
import type { SheetActor } from "./common";
import { modifierText } from "./stat";

const SUBJECTS: ModifierTarget[] = ["attack", "armorClass", "save", "check", "damage"];

function costsOf({ creature, token }: SheetActor): object[] {
  const who = creatureInLight(creature, token);
  return SUBJECTS.filter((subject) => subject !== "check" || !isActorType(creature, "monster"))
    .map((subject) => ({ subject, lines: lightModifiers(subject, who, options()) }))
    .filter(({ lines }) => lines.length > 0)
    .map(({ subject, lines }) => ({
      label: t(`LAMPBEARER.Sheets.Light.Cost.${subject}`),
      value: withSign(sumOf(lines)),
      why: lines.map(modifierText).join(" · "),
    }));
}

/** Who a lamp lights, and how many of its places are left. */
function placeRows(lamp: LampItem, shinesFrom: TokenDocument.Implementation): object[] {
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
function controlsOf(lamp: LampItem): object[] {
  return lampControls(lamp).map(({ id, icon, label }) => ({
    id,
    icon,
    label,
    verb: t(`LAMPBEARER.Lamps.Verb.${id}`),
  }));
}

/** The context of templates/sheets/partials/lamp.hbs. */
export function lampCard(
  lamp: LampItem,
  shinesFrom: TokenDocument.Implementation | null,
  onFloor = false,
): object {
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

function lampCards({ creature, token }: SheetActor): object[] {
  const carried = itemsOfType(creature, "lamp")
    .filter(({ system }) => system.quantity > 0)
    .sort((a, b) => Number(b.system.lit) - Number(a.system.lit) || a.name.localeCompare(b.name));
  const setDown = (token ? tokenLightOf(token).reachedBy : []).flatMap(({ source }) =>
    source.lamp && source.holder === token && source.token !== token && hasHolder(source.lamp.system.kind)
      ? [lampCard(source.lamp, source.token, true)]
      : [],
  );
  return [...setDown, ...carried.map((lamp) => lampCard(lamp, token))];
}

function withField({ creature, token }: SheetActor): FormField | null {
  const chosen = creature.system.with.holder;
  const holders = holdersFor(creature, token).map(({ uuid, name }) => [uuid, name] as const);
  if (holders.length === 0) return null;
  const entries = [["", t("LAMPBEARER.Sheets.Light.anyLamp")] as const, ...holders];
  const label = t("LAMPBEARER.Sheets.Light.with");
  return { name: "with", label, kind: "choice", value: chosen, choices: selectOptionsOf(entries, chosen) };
}

/** The reason without the status that it opens with, which the panel has as its heading. */
function causeOfStatus(token: TokenDocument.Implementation): string {
  const status = t(`LAMPBEARER.Light.Status.${tokenLightOf(token).status}`);
  return statusReasonOf(token).replace(t("LAMPBEARER.Light.explained", { status, cause: "" }), "");
}

export function lightContext(shown: SheetActor): object {
  const { creature, token } = shown;
  const reserve = lightInReserve(creature);
  return {
    status: token && tokenLightOf(token).status,
    reason: token ? causeOfStatus(token) : t("LAMPBEARER.Sheets.Light.noToken"),
    costs: costsOf(shown),
    cannotRead: effectiveStatus(creatureInLight(creature, token)) === "dark",
    keptWith: withField(shown),
    lamps: lampCards(shown),
    reserve: reserve > 0 ? formatDuration(reserve) : null,
    eyes: formFields(creature, ["sight", "weakness"]),
    watchesReserve: !isActorType(creature, "monster"),
  };
}
