import { deepClone, isPlain } from "../../shared/objects";
import { DataField } from "./field";

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
  _problem(value) {
    return typeof value !== "boolean" && "must be a boolean";
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
  constructor(options = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }
  _cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number));
  }
  _problem(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    if (this.positive && value <= 0) return "must be positive";
    if (value < this.min || value > this.max) return "must be within its range";
    return this._choiceProblem(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }
  constructor(options = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }
  _empty() {
    return this.blank ? "" : undefined;
  }
  _cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }
  _problem(value) {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return !this.blank && "may not be blank";
    return (
      this._choiceProblem(value) || (this.pattern?.test(value) === false && `must match ${this.pattern}`)
    );
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

class PatternField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null, pattern: this.PATTERN };
  }
}

export class ColorField extends PatternField {
  static PATTERN = /^#[0-9a-f]{6}$/i;
  /** Prepared colours are objects in Foundry, so comparing one with a string must fail here too. */
  initialize(css) {
    return css && { css, toString: () => css, toJSON: () => css, valueOf: () => parseInt(css.slice(1), 16) };
  }
}

export class FilePathField extends PatternField {
  static PATTERN = /^data:|\.\w{3,4}(\?.*)?$/;
  _problem(value) {
    return (value.startsWith("data:") && !this.base64 && "must be a file path") || super._problem(value);
  }
}

export class DocumentUUIDField extends PatternField {
  static PATTERN = /^(Compendium\.[\w-]+\.[\w-]+\.)?(\w+\.[a-zA-Z0-9]{16}\.?)+$/;
}

export class DocumentIdField extends PatternField {
  static PATTERN = /^[a-zA-Z0-9]{16}$/;
  _cast(value) {
    return super._cast(value._id ?? value);
  }
}

/** Stores an id and prepares as the world document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options) {
    super(options);
    this.documentName = model.documentName;
  }
  initialize(id) {
    return this.idOnly ? id : () => game.collections.get(this.documentName).get(id) ?? null;
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _empty() {
    return {};
  }
  _cast(value) {
    return JSON.parse(JSON.stringify(value));
  }
  _problem(value) {
    return !isPlain(value) && "must be an object";
  }
  initialize(value) {
    return deepClone(value);
  }
}
