import { generation, v13, v14 } from "../core/generation";
import { LightData } from "../data/light-data";
import { DataModel } from "../data/model";
import { EmbeddedDataField } from "../data/nested-fields";
import {
  choice,
  color,
  flag,
  fraction,
  group,
  id,
  image,
  list,
  number,
  object,
  text,
  texture,
} from "../data/shorthand";

const DISPLAY_MODES = [0, 10, 20, 30, 40, 50];

/** What a placed token and an actor's prototype share. */
export const appearance = () => ({
  name: text(),
  displayName: choice(DISPLAY_MODES),
  displayBars: choice(DISPLAY_MODES),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: texture("icons/svg/mystery-man.svg"),
  lockRotation: flag(),
  rotation: number(),
  alpha: fraction(1),
  disposition: choice([-2, -1, 0, 1], -1),
  bar1: group({ attribute: text(() => game.system.primaryTokenAttribute, { nullable: true }) }),
  bar2: group({ attribute: text(null) }),
  light: new EmbeddedDataField(LightData),
  sight: group({
    enabled: flag(),
    range: number(0, { nullable: true, min: 0 }),
    angle: number(360),
    visionMode: text("basic"),
    color: color(),
    attenuation: fraction(0.1),
    brightness: number(),
    saturation: number(),
    contrast: number(),
  }),
  occludable: object(),
  ring: object(),
  turnMarker: object(),
  movementAction: text(null),
  ...v13({ detectionModes: list() }),
  ...v14({ detectionModes: object(), depth: number(1) }),
});

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return {
      ...appearance(),
      randomImg: flag(),
      appendNumber: flag(),
      prependAdjective: flag(),
      flags: object(),
    };
  }
  static migrateData(source) {
    if (generation === 14 && Array.isArray(source.detectionModes) && !source.detectionModes.length)
      source.detectionModes = {};
    return source;
  }
}

export class ActorDelta extends DataModel {
  static defineSchema() {
    return {
      _id: id(),
      name: text(null),
      type: text(null),
      img: image(),
      system: object(),
      items: list(),
      effects: list(),
      ownership: object(null),
      flags: object(),
      prototypeToken: object(null),
    };
  }
}
