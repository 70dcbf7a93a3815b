import { t } from "../../host/i18n";
import { isActorType, isPerson, type Creature } from "../../model/document-types";
import { rollsHitPoints } from "../../model/hit-dice";
import { formField, formFields, type FormField, type SheetDocument } from "../form/fields";

/** Whose sheet it is, and the token whose light it shows. */
export interface SheetActor<Who extends Creature = Creature> {
  creature: Who;
  token: TokenDocument.Implementation | null;
}

/** Our templates read none of these, and their full types overflow the type checker. */
export interface UnusedContext {
  document: never;
  source: never;
  fields: never;
}

interface HeaderContext {
  name: string;
  img: ImagePath;
  type: string;
  caption: FormField[];
  rollsHitDice: boolean;
  rollsForTokens: FormField | false;
}

interface EditorContext {
  name: string;
  html: string;
  enriched: string;
  uuid: string;
}

export type ImagePath = string | null | undefined;

/** What every row of an item list has. */
export interface ItemRow {
  id: string | null;
  name: string;
  img: ImagePath;
}

function captionFields(document: SheetDocument): FormField[] {
  if (isPerson(document)) return formFields(document, ["className", "level", "xp"]);
  return isActorType(document, "monster") ? formFields(document, ["hitDice", "xp"]) : [];
}

/** Only a monster whose tokens each have hit points of their own has the choice. */
function rollsForTokensField(document: SheetDocument): FormField | false {
  if (!isActorType(document, "monster") || document.isToken || document.prototypeToken.actorLink)
    return false;
  return (
    document.system.hitDice !== "" &&
    formField(document, "rollsHitPoints", { value: rollsHitPoints(document) })
  );
}

/** The picture, name and the few fields under it, for actors and items alike. */
export function headerContext(document: SheetDocument): HeaderContext {
  return {
    name: document._source.name,
    img: document.img,
    type: t(`TYPES.${document.documentName}.${document.type}`),
    caption: captionFields(document),
    rollsHitDice: isActorType(document, "monster") && document.system.hitDice !== "",
    rollsForTokens: rollsForTokensField(document),
  };
}

/** The context of templates/sheets/partials/editor.hbs. */
export async function editorContext(
  document: SheetDocument,
  path: "notes" | "description",
): Promise<EditorContext> {
  const html = String(foundry.utils.getProperty(document._source.system, path));
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
  });
  return { name: `system.${path}`, html, enriched, uuid: document.uuid };
}
