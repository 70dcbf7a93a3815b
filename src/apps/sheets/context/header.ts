import { isActorOf, isPerson } from "../../../data/kinds";
import { t } from "../../../host/i18n";
import { fieldsOf, type Edited, type Field } from "../editing/fields";

function captionFields(document: Edited): Field[] {
  if (isPerson(document)) return fieldsOf(document, ["className", "level", "xp"]);
  return isActorOf(document, "monster") ? fieldsOf(document, ["hitDice", "xp"]) : [];
}

/** The picture, name and the few fields under it, for actors and items alike. */
export function headerContext(document: Edited): object {
  return {
    name: document._source.name,
    img: document.img,
    type: t(`TYPES.${document.documentName}.${document.type}`),
    caption: captionFields(document),
    rollsHitDice: isActorOf(document, "monster") && document.system.hitDice !== "",
  };
}
