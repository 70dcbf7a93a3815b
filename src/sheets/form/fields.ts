import { t } from "../../host/i18n";
import { flipArmorClass } from "../../rules/model/creature";
import { withRowIds } from "../../rules/model/rows";
import { TURN } from "../../rules/units";

const { ArrayField, BooleanField, DataField, SchemaField, NumberField, StringField } = foundry.data.fields;

export type SheetDocument = Actor.Implementation | Item.Implementation;

/** Numbers that are shown in another unit than they are stored in. */
export const UNITS = {
  turns: {
    shown: (seconds: number) => Math.round((100 * seconds) / TURN) / 100,
    stored: (turns: number) => Math.round(turns * TURN),
  },
  descending: { shown: flipArmorClass, stored: flipArmorClass },
};
export type Unit = keyof typeof UNITS;

export interface SelectOption {
  value: string;
  label: string;
  selected: boolean;
}

/** The context of the partials templates/sheets/partials/control.hbs and field.hbs. */
export interface FormField {
  name: string;
  label: string;
  kind: "number" | "text" | "checkbox" | "choice" | "color";
  value: unknown;
  unit?: Unit;
  choices?: SelectOption[];
  hint?: string;
  readonly?: boolean;
}

/** The schema's field at a path under `system`, such as "ownSkills.2.pips". */
export function schemaAt(document: SheetDocument, path: string): unknown {
  return path.split(".").reduce<unknown>((field, key) => {
    if (field instanceof ArrayField) return field.element;
    return field instanceof SchemaField ? foundry.utils.getProperty(field.fields, key) : undefined;
  }, document.system.schema);
}

export function selectOptionsOf(
  entries: readonly (readonly [string, string])[],
  chosen: unknown,
): SelectOption[] {
  return entries.map(([value, label]) => ({ value, label, selected: value === chosen }));
}

/** The control for a path under `system`. Its kind, label, hint and choices are the schema's, its value the source's. */
export function formField(document: SheetDocument, path: string, extra: Partial<FormField> = {}): FormField {
  const schema = schemaAt(document, path);
  if (!(schema instanceof DataField)) throw new Error(`A ${document.type} has no field system.${path}.`);
  const stored = foundry.utils.getProperty(document._source.system, path);
  const value = extra.unit && typeof stored === "number" ? UNITS[extra.unit].shown(stored) : stored;
  const field = { name: `system.${path}`, label: schema.label || path, hint: schema.hint, value, ...extra };
  if (schema instanceof NumberField) return { kind: "number", ...field };
  if (schema instanceof BooleanField) return { kind: "checkbox", ...field };
  const choices: unknown = schema instanceof StringField && schema.choices;
  if (!choices) return { kind: extra.choices ? "choice" : "text", ...field };
  const entries = Object.entries(choices).map(([choice, label]) => [choice, t(String(label))] as const);
  return { kind: "choice", choices: selectOptionsOf(entries, stored), ...field };
}

export interface ListRow {
  id: string;
  field: (path: string, extra?: Partial<FormField>) => FormField;
}

/** The rows of a list under `system`. Their controls are named by id, so what is typed follows a row that moves. */
export function listRows(document: SheetDocument, list: string): ListRow[] {
  const rows = foundry.utils.getProperty(document._source.system, list);
  return withRowIds(Array.isArray(rows) ? rows : []).map(({ id }, index) => ({
    id,
    field: (path, extra) =>
      formField(document, `${list}.${index}.${path}`, { name: `system.${list}.${id}.${path}`, ...extra }),
  }));
}

export function formFields(document: SheetDocument, paths: readonly string[]): FormField[] {
  return paths.map((path) => formField(document, path));
}
