import { generation, v14 } from "../core/generation";
import { LightData } from "../data/light-data";
import { ArrayField, EmbeddedDataField } from "../data/nested-fields";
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
  name,
  number,
  object,
  text,
  texture,
} from "../data/shorthand";
import { Document } from "./document";

const SENSES = [0, 10, 20, 30, 40];
const placed = () => ({
  x: number(),
  y: number(),
  elevation: number(),
  ...levels(),
  ...v14({ name: text() }),
});

/** A document that is drawn while its scene is viewed. */
export class CanvasDocument extends Document {
  get object() {
    return (
      (canvas.scene === this.parent && this.documentName === "Token" && canvas.tokens.get(this.id)) || null
    );
  }
  get rendered() {
    return this.object !== null;
  }
  _onCreate(...args) {
    super._onCreate(...args);
    if (this.parent.isView) canvas._onDocument("create", this);
  }
  _onUpdate(changes, ...rest) {
    super._onUpdate(changes, ...rest);
    if (this.parent.isView) canvas._onDocument("update", this, changes);
  }
  _onDelete(...args) {
    super._onDelete(...args);
    if (this.parent.isView) canvas._onDocument("delete", this);
  }
}

if (generation === 14) {
  CanvasDocument.prototype.includedInLevel = function (level) {
    const levelId = level.id ?? level;
    return this.levels ? !this.levels.size || this.levels.has(levelId) : this.level === levelId;
  };
}

export class WallDocument extends CanvasDocument {
  static documentName = "Wall";
  static _fields() {
    return {
      c: new ArrayField(integer(), { min: 4, max: 4 }),
      light: choice(SENSES, 20),
      move: choice([0, 20], 20),
      sight: choice(SENSES, 20),
      sound: choice(SENSES, 20),
      dir: choice([0, 1, 2]),
      door: choice([0, 1, 2]),
      ds: choice([0, 1, 2]),
      doorSound: text(),
      animation: object(null),
      threshold: group({
        light: number(null),
        sight: number(null),
        sound: number(null),
        attenuation: flag(),
      }),
      ...levels(),
    };
  }
  _playerMay(_user, action, { ds, ...others }) {
    return (
      action === "update" && this.door === 1 && this.ds !== 2 && ds !== 2 && Object.keys(others).length === 0
    );
  }
}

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

export class Level extends CanvasDocument {
  static documentName = "Level";
  static _fields() {
    return {
      name: name(),
      elevation: group({ bottom: number(0, { nullable: true }), top: number(20, { nullable: true }) }),
      background: group({
        src: image(),
        color: color("#999999"),
        tint: color("#ffffff"),
        alphaThreshold: fraction(0.75),
      }),
      foreground: object(),
      fog: object(),
      textures: object(),
      visibility: object(),
      sort: integer(),
    };
  }
  prepareBaseData() {
    const { bottom, top } = this._source.elevation;
    this.elevation = {
      bottom: bottom ?? -Infinity,
      top: top ?? Infinity,
      base: bottom ?? Math.min(top ?? 0, 0),
    };
  }
}
