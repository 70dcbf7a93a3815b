import { escapeHTML } from "../core/utils";
import { ArrayField } from "../data/nested-fields";
import { DocumentUUIDField } from "../data/simple-fields";
import { filed, flag, image, integer, object, text } from "../data/shorthand";
import { Document } from "./document";

export class TableResult extends Document {
  static documentName = "TableResult";
  static _fields() {
    return {
      type: text("text", { choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: text(),
      documentUuid: new DocumentUUIDField(),
      weight: integer(1),
      range: new ArrayField(integer(), { min: 2, max: 2 }),
      drawn: flag(),
      _stats: object(),
    };
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";
  static _fields() {
    return {
      ...filed(),
      img: image("icons/svg/d20-grey.svg"),
      description: text(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }
  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }
  async roll({ roll = Roll.create(this.formula) } = {}) {
    const rolled = await Roll.create(roll.formula).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }
  async draw({ displayChat = true, roll: given, ...options } = {}) {
    const { roll, results } = await this.roll({ roll: given });
    const content = results
      .map((result) => `<p>${escapeHTML(result.name)} ${result.description}</p>`)
      .join("");
    if (displayChat) await roll.toMessage({ flavor: escapeHTML(this.name), content }, options);
    return { roll, results };
  }
}
