/** Short names for the fields that the core schemas repeat. */
import { EMBEDDED } from "../../shared/kinds";
import { generation, v14 } from "../core/generation";
import { EmbeddedCollectionField } from "./embedded";
import { ArrayField, SchemaField, SetField, TypeDataField } from "./nested-fields";
import {
  BooleanField,
  ColorField,
  DocumentIdField,
  FilePathField,
  ForeignDocumentField,
  NumberField,
  ObjectField,
  StringField,
} from "./simple-fields";

export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial = 0, options = {}) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const integer = (initial = 0, options = {}) => number(initial, { integer: true, ...options });
export const choice = (choices, initial = choices[0]) => number(initial, { choices });
export const fraction = (initial) => number(initial, { min: 0, max: 1 });
export const text = (initial = "", options = {}) =>
  new StringField({ required: true, nullable: initial === null, initial, ...options });
export const name = () => new StringField({ required: true, blank: false });
export const color = (initial = null) => new ColorField({ initial });
export const image = (initial = null) => new FilePathField({ initial });
export const object = (initial = {}) => new ObjectField({ initial, nullable: initial === null });
export const group = (fields) => new SchemaField(fields);
export const list = (element = object()) => new ArrayField(element);
export const id = () => new DocumentIdField();
export const link = (documentName, options) => new ForeignDocumentField({ documentName }, options);
export const author = () => link("User", { initial: () => game.userId });
export const ownership = (level = 0) => object({ default: level });
export const levels = () => v14({ levels: new SetField(id()) });

export const texture = (src = null) =>
  group({
    src: image(src),
    anchorX: number(0.5),
    anchorY: number(0.5),
    offsetX: number(),
    offsetY: number(),
    fit: text("fill"),
    scaleX: number(1),
    scaleY: number(1),
    rotation: number(),
    tint: color("#ffffff"),
    alphaThreshold: fraction(0),
  });

export const typed = (documentName, initial) => ({
  type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] }),
  system: new TypeDataField(documentName),
});

/** What every document in a sidebar directory has. */
export const filed = () => ({
  name: name(),
  folder: link("Folder"),
  sort: integer(),
  ownership: ownership(),
  _stats: object(),
});

export const embedded = (documentName) =>
  Object.fromEntries(
    Object.entries(EMBEDDED[documentName] ?? {})
      .filter(([child]) => child !== "Level" || generation === 14)
      .map(([child, field]) => [field, new EmbeddedCollectionField(child)]),
  );
