import { isActorType, isPerson } from "../../../data/kinds";
import { t } from "../../../host/i18n";
import { formFields, type SheetDocument, type FormField } from "../editing/fields";

function captionFields(document: SheetDocument): FormField[] {
  if (isPerson(document)) return formFields(document, ["className", "level", "xp"]);
  return isActorType(document, "monster") ? formFields(document, ["hitDice", "xp"]) : [];
}

/** The picture, name and the few fields under it, for actors and items alike. */
export function headerContext(document: SheetDocument): object {
  return {
    name: document._source.name,
    img: document.img,
    type: t(`TYPES.${document.documentName}.${document.type}`),
    caption: captionFields(document),
    rollsHitDice: isActorType(document, "monster") && document.system.hitDice !== "",
  };
}
