import { v14 } from "../core/generation";
import { LightData } from "../data/light-data";
import { EmbeddedDataField } from "../data/nested-fields";
import {
  author,
  choice,
  color,
  flag,
  fraction,
  group,
  id,
  image,
  integer,
  levels,
  list,
  number,
  object,
  text,
  texture,
} from "../data/shorthand";
import { CanvasDocument } from "./canvas-document";

const placed = () => ({
  x: number(),
  y: number(),
  elevation: number(),
  ...levels(),
  ...v14({ name: text() }),
});

export class AmbientLightDocument extends CanvasDocument {
  static documentName = "AmbientLight";
  static _fields() {
    return {
      ...placed(),
      rotation: number(),
      walls: flag(true),
      vision: flag(),
      config: new EmbeddedDataField(LightData),
      hidden: flag(),
      ...v14({ locked: flag() }),
    };
  }
  /** As dnd5e's rotate-area behaviour uses it: the source is made again from the prepared document. */
  get object() {
    return canvas.scene === this.parent
      ? { initializeLightSource: () => canvas.effects.setAmbientLight(this) }
      : null;
  }
}

export class NoteDocument extends CanvasDocument {
  static documentName = "Note";
  static _fields() {
    return {
      ...placed(),
      entryId: id(),
      pageId: id(),
      sort: integer(),
      texture: texture("icons/svg/book.svg"),
      iconSize: integer(40, { min: 32 }),
      text: text(),
      fontFamily: text(),
      fontSize: integer(32),
      textAnchor: integer(1),
      textColor: color("#ffffff"),
      global: flag(),
    };
  }
  get entry() {
    return game.journal.get(this.entryId);
  }
  get page() {
    return this.entry?.pages.get(this.pageId);
  }
  get label() {
    return this.text || this.page?.name || this.entry?.name || "";
  }
}

export class DrawingDocument extends CanvasDocument {
  static documentName = "Drawing";
  static _fields() {
    return {
      ...placed(),
      author: author(),
      sort: integer(),
      rotation: number(),
      bezierFactor: fraction(0),
      shape: group({
        type: text("r", { choices: ["r", "c", "e", "p"] }),
        width: number(null),
        height: number(null),
        radius: number(null),
        points: list(number()),
      }),
      fillType: choice([0, 1, 2]),
      fillColor: color("#ffffff"),
      fillAlpha: fraction(0.5),
      strokeWidth: integer(8, { min: 0 }),
      strokeColor: color("#ffffff"),
      strokeAlpha: fraction(1),
      texture: image(),
      text: text(),
      fontFamily: text(),
      fontSize: integer(48),
      textColor: color("#ffffff"),
      textAlpha: fraction(1),
      hidden: flag(),
      locked: flag(),
      interface: flag(),
    };
  }
  static validateJoint({ text, fillType, fillAlpha, strokeWidth, strokeAlpha }) {
    if (!text && !(fillType && fillAlpha) && !(strokeWidth && strokeAlpha))
      throw new Error("A Drawing needs visible text, fill or line.");
  }
}

export class TileDocument extends CanvasDocument {
  static documentName = "Tile";
  static _fields() {
    return {
      ...placed(),
      texture: texture(),
      width: number(),
      height: number(),
      sort: integer(),
      rotation: number(),
      alpha: fraction(1),
      hidden: flag(),
      locked: flag(),
      restrictions: object(),
      occlusion: object(),
      video: object(),
    };
  }
}
