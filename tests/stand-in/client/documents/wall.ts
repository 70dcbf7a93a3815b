import { ArrayField } from "../data/nested-fields";
import { choice, flag, group, integer, levels, number, object, text } from "../data/shorthand";
import { CanvasDocument } from "./canvas-document";

const SENSES = [0, 10, 20, 30, 40];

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
