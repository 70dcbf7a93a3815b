import { CARRY_MODES, GEAR_USES, SPELL_AIMS } from "../../rules/item";
import { LAMP_KINDS } from "../../rules/lamp";
import { HOUR } from "../../rules/time";
import { amount, count, numberOrNull, oneOf, signed, text, tick } from "./fields";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

const physicalSchema = (hands: number) => ({
  description: new HTMLField({ required: true }),
  quantity: count(1),
  /** Each `perBundle` of them, or part of that, take `slots` slots. */
  slots: count(1),
  perBundle: count(1, 1),
  /** In gold pieces, for one. */
  price: amount(),
  carried: oneOf(CARRY_MODES, "packed"),
  hands: count(hands),
  /** Set on the receiving stack for as long as a move is unfinished. */
  movedFrom: new SchemaField({ uuid: text(), move: text(), quantity: count() }),
  /** The moves that have begun, and are yet to be taken out of this stack. */
  movesOut: new ArrayField(text()),
});

const radii = (illuminated: number, dim: number) =>
  new SchemaField({ heart: amount(), illuminated: amount(illuminated), dim: amount(dim) });

export const weaponSchema = () => ({
  ...physicalSchema(1),
  damage: text("1d6"),
  /** Added to attack and damage. */
  bonus: signed(),
  magic: tick(),
  melee: tick(true),
  /** Feet; a weapon with a long range is a missile. */
  range: new SchemaField({ short: count(), medium: count(), long: count() }),
  /** The name of the gear that each shot uses up. */
  ammunition: text(),
  /** Feet. */
  length: amount(3),
  /** How many a monster makes in a round. */
  attacks: count(1, 1),
});

export const armorSchema = () => ({
  ...physicalSchema(0),
  /** Added to ascending AC: leather 2, mail 4, plate 6, a shield 1. */
  bonus: signed(),
  shield: tick(),
});

export const gearSchema = () => ({ ...physicalSchema(1), use: oneOf(GEAR_USES, "none") });

export const lampSchema = () => ({
  ...physicalSchema(1),
  kind: oneOf(LAMP_KINDS, "torch"),
  radii: radii(15, 30),
  places: new SchemaField({ limited: tick(true), illuminated: count(3), dim: count(3) }),
  brightness: amount(3),
  color: text("#ff9a3c"),
  quirk: text(),
  /** Its damage as a weapon, if it is one. */
  damage: text(),
  openFlame: tick(true),
  refillable: tick(),
  hasShutter: tick(),
  wearable: tick(),
  /** Spaces across, on the floor. */
  size: count(1, 1),
  /** Seconds when full; 0 burns for ever. */
  duration: count(HOUR),
  /** What a fire becomes as it dies down. */
  laterStages: new ArrayField(
    new SchemaField({ name: text(), duration: count(HOUR, 1), radii: radii(0, 15) }),
  ),

  lit: tick(),
  /** World time. Null on a lamp that shipped burning, until it is placed. */
  litAt: numberOrNull(),
  /** Seconds left in `stage` at the world time `hadAt`; null is full. */
  had: numberOrNull(),
  hadAt: numberOrNull(),
  stage: count(),
  shuttered: tick(),
  tended: tick(),
  keepWearing: tick(),
  /** The uuid of the spell item that made this light. */
  castFrom: text(),
});

export const spellSchema = () => ({
  description: new HTMLField({ required: true }),
  level: count(1),
  memorised: count(),
  spent: count(),
  aim: oneOf(SPELL_AIMS, "seenTarget"),
  spoken: tick(true),
  /** Casting time. */
  segments: count(1),
  /** The uuid of the lamp item that casting it makes. */
  lamp: text(),
});
