import { getProperty } from "../../shared/objects";
import { request } from "./connection";
import { parseFormula } from "./formula";
import { escapeHTML } from "./utils";

export class Die {
  results = [];
  constructor({ number = 1, faces = 6 }) {
    Object.assign(this, { number, faces });
  }
  get values() {
    return this.results.map(({ result }) => result);
  }
  get total() {
    return this.results.length === this.number ? this.values.reduce((sum, face) => sum + face, 0) : undefined;
  }
}

export class Roll {
  #parsed;
  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A dice formula must be a string.");
    this.formula = formula.replace(/@([\w.]+)/g, (_match, path) => getProperty(data, path) ?? 0);
    Object.assign(this, { data, options });
    this.#parsed = parseFormula(this.formula, (number, faces) => new Die({ number, faces }));
  }

  static create(...args) {
    return new this(...args);
  }

  static validate(formula) {
    try {
      return Boolean(new this(formula));
    } catch {
      return false;
    }
  }

  static fromData({ formula, options, faces, evaluated }) {
    const roll = new this(formula, {}, options);
    return evaluated ? roll.#show(faces) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get dice() {
    return this.#parsed.dice;
  }
  get total() {
    return this._evaluated ? this.#parsed.total() : undefined;
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }

  #show(faces) {
    if (this._evaluated) throw new Error(`The roll ${this.formula} has already been evaluated.`);
    const left = [...faces];
    for (const die of this.dice)
      die.results = left.splice(0, die.number).map((result) => ({ result, active: true }));
    this._evaluated = true;
    return this;
  }

  #sides() {
    if (this.dice.some(({ number }) => number > 999))
      throw new Error("No more than 999 dice can be rolled in one term.");
    return this.dice.flatMap(({ number, faces }) => Array(number).fill(faces));
  }

  /** The server rolls, so that one seed and one queue of faces serve every client. */
  async evaluate(options = {}) {
    if (options.minimize || options.maximize || this.isDeterministic) return this.evaluateSync(options);
    return this.#show(await request({ kind: "dice", dice: this.#sides() }));
  }

  evaluateSync({ minimize = false, maximize = false } = {}) {
    if (!minimize && !maximize && !this.isDeterministic)
      throw new Error(`${this.formula} has dice, so it cannot be evaluated synchronously.`);
    return this.#show(this.#sides().map((sides) => (maximize ? sides : 1)));
  }

  roll(options) {
    return this.evaluate(options);
  }

  async render({ isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-result"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div></div>`;
  }

  async toMessage(data = {}, options = {}) {
    if (!this._evaluated) await this.evaluate();
    return ChatMessage.implementation.create(
      { content: String(this.total), ...data, rolls: [this] },
      options,
    );
  }

  toJSON() {
    const { formula, options, total } = this;
    return {
      class: "Roll",
      formula,
      options,
      total,
      evaluated: this._evaluated,
      faces: this.dice.flatMap((die) => die.values),
    };
  }
}
