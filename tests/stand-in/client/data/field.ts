import { deepClone } from "../../shared/objects";

export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options = {}) {
    const { validate, ...rest } = options;
    Object.assign(this, this.constructor._defaults, rest, { options });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(data) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  _empty() {
    return undefined;
  }

  /** Casts a value and fills in what is missing. `context.source` is the data of the model being cleaned. */
  clean(value, context = {}) {
    const given =
      value === undefined || (value === null && !this.nullable)
        ? this.getInitialValue(context.source)
        : value;
    return given === undefined || given === null ? given : this._cast(given, context);
  }

  _cast(value) {
    return value;
  }

  /** Returns nothing for a valid value, and otherwise a failure. */
  validate(value, context = {}) {
    try {
      return this.assertValid(value, context);
    } catch (error) {
      return { message: error.message, asError: () => error };
    }
  }

  assertValid(value, context = {}) {
    const problem = this.#problem(value, context);
    if (problem) throw new Error(`${this.fieldPath} ${problem}, but is ${JSON.stringify(value)}.`);
  }

  #problem(value, context) {
    if (value === undefined) return this.required && "is required";
    if (value === null) return !this.nullable && "may not be null";
    return (
      this._problem(value, context) ||
      (this.options.validate?.(value, context) === false && (this.validationError ?? "must be valid"))
    );
  }

  _problem() {
    return false;
  }

  _choiceProblem(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return false;
    const allowed = (Array.isArray(choices) ? choices : Object.keys(choices)).map(String);
    return !allowed.includes(String(value)) && `must be one of ${allowed.join(", ")}`;
  }

  /** The prepared form of a stored value. */
  initialize(value) {
    return value;
  }
}
