import { t, withSign } from "../../host/i18n";
import { options } from "../../host/options";
import { formatDuration } from "../../host/time";
import { lightInReserve } from "../../lamps/fuel";
import { holdersFor } from "../../lamps/keep-with";
import { creatureInLight } from "../../light/creature-light";
import { illuminationOf, statusReasonOf } from "../../light/illumination";
import { isActorType, itemsOfType } from "../../model/document-types";
import type { LightStatus } from "../../rules/light/levels";
import { effectiveStatus, lightModifiers, sumOf, type ModifierTarget } from "../../rules/light/modifiers";
import { formFields, selectOptionsOf, type FormField } from "../form/fields";
import type { SheetActor } from "./common";
import { lampCard, type LampCard } from "./lamp-card";
import { modifierText } from "./stat";

const SUBJECTS: ModifierTarget[] = ["attack", "armorClass", "save", "check", "damage"];

interface LightContext {
  status: LightStatus | null;
  reason: string;
  costs: { label: string; value: string; why: string }[];
  cannotRead: boolean;
  keptWith: FormField | null;
  lamps: LampCard[];
  reserve: string | null;
  eyes: FormField[];
  watchesReserve: boolean;
}

function costsOf({ creature, token }: SheetActor): LightContext["costs"] {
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

function lampCards({ creature, token }: SheetActor): LampCard[] {
  const carried = itemsOfType(creature, "lamp")
    .filter(({ system }) => system.quantity > 0)
    .sort((a, b) => Number(b.system.lit) - Number(a.system.lit) || a.name.localeCompare(b.name));
  const setDown = (token ? illuminationOf(token).reachedBy : []).flatMap(({ source }) =>
    source.lamp && source.holder === token && source.token !== token && source.lamp.system.traits.hasHolder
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
  const status = t(`LAMPBEARER.Light.Status.${illuminationOf(token).status}`);
  return statusReasonOf(token).replace(t("LAMPBEARER.Light.explained", { status, cause: "" }), "");
}

export function lightContext(shown: SheetActor): LightContext {
  const { creature, token } = shown;
  const reserve = lightInReserve(creature);
  return {
    status: token && illuminationOf(token).status,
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
