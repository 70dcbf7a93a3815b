import { confirm } from "../../host/confirm";
import { t } from "../../host/i18n";
import { packUuid } from "../../host/ids";
import { refuse } from "../../host/refusal";
import { isLamp, type LampItem } from "../../model/document-types";
import { LAMP_TRAITS, type LampKind } from "../../rules/lamps/kinds";

const FIGURES = [
  ...["radii", "places", "brightness", "color", "duration", "laterStages", "damage", "size"],
  ...["openFlame", "refillable", "hasShutter", "wearable", "slots", "perBundle", "hands"],
];

function figuresOf({ _source }: Item.Implementation): Record<string, unknown> {
  return Object.fromEntries(FIGURES.map((key) => [key, foundry.utils.getProperty(_source.system, key)]));
}

async function standardLamp(kind: LampKind): Promise<LampItem | undefined> {
  const { entry } = LAMP_TRAITS[kind];
  const lamp: unknown = entry && (await fromUuid(packUuid("gear", "Item", entry)));
  return isLamp(lamp) ? lamp : undefined;
}

/** Gives a lamp the figures of its new kind. It asks first if that would replace figures that someone chose. */
export async function chooseLampKind(lamp: LampItem, kind: LampKind): Promise<void> {
  if (lamp.system.isBurning()) refuse("LAMPBEARER.Sheets.Refusal.burning", { item: lamp.name });
  const [former, standard] = await Promise.all([standardLamp(lamp.system.kind), standardLamp(kind)]);
  const blank = new Item.implementation({ name: t("LAMPBEARER.Sheets.New.lamp"), type: "lamp" });
  const figures = JSON.stringify(figuresOf(lamp));
  const isUntouched = lamp.system.isFresh && lamp.system.quantity <= 1;
  const isPlain =
    isUntouched && [former, blank].some((each) => each && JSON.stringify(figuresOf(each)) === figures);
  const takesFigures =
    standard !== undefined &&
    (isPlain ||
      (await confirm({
        title: "LAMPBEARER.Model.Item.FIELDS.kind.label",
        text: t("LAMPBEARER.Sheets.Ask.figures", { item: lamp.name, standard: standard.name }),
        yes: t("LAMPBEARER.Sheets.Ask.takeFigures"),
        no: t("LAMPBEARER.Sheets.Ask.keepFigures"),
      })));
  if (takesFigures === null) return;
  if (!takesFigures || !standard) {
    const { color, flickers } = LAMP_TRAITS[kind];
    return void (await lamp.update({
      system: { kind, ...(isPlain && { color: color ?? "", openFlame: flickers }) },
    }));
  }
  await lamp.update({
    ...([former?.name, blank.name].includes(lamp.name) && { name: standard.name }),
    ...(lamp.img === former?.img && { img: standard.img }),
    system: { ...figuresOf(standard), kind, lit: false, had: null, stage: 0 },
  });
}
