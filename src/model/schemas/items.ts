import { LAMP_KINDS } from "../../rules/lamps/kinds";
import { CARRY_MODES, GEAR_USES, SPELL_AIMS } from "../../rules/model/item";
import { HOUR } from "../../rules/units";
import {
  amountField,
  bonusField,
  choiceField,
  countField,
  damageField,
  booleanField,
  nullableNumberField,
  textField,
} from "./fields";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

const FEET = { max: 9999 };

const physicalSchema = (hands: number) => ({
  description: new HTMLField({ required: true }),
  quantity: countField(1),
  /** Each `perBundle` of them, or part of that, take `slots` slots. */
  slots: countField(1, { max: 999 }),
  perBundle: countField(1, { min: 1 }),
  /** In gold pieces, for one. */
  price: amountField(),
  carried: choiceField(CARRY_MODES, "packed", "LAMPBEARER.Model.Carried"),
  hands: countField(hands, { max: 2 }),
  /** Set on the receiving stack for as long as a move is unfinished. */
  movedFrom: new SchemaField({ uuid: textField(), move: textField(), quantity: countField() }),
  /** The moves that have begun, and are yet to be taken out of this stack. */
  movesOut: new ArrayField(textField()),
});

const radii = (illuminated: number, dim: number) =>
  new SchemaField({
    heart: amountField(0, FEET),
    illuminated: amountField(illuminated, FEET),
    dim: amountField(dim, FEET),
  });

export const weaponSchema = () => ({
  ...physicalSchema(1),
  damage: damageField("1d6"),
  /** Added to attack and damage. */
  bonus: bonusField(),
  magic: booleanField(),
  melee: booleanField(true),
  /** Feet; a weapon with a long range is a missile. */
  range: new SchemaField({
    short: countField(0, FEET),
    medium: countField(0, FEET),
    long: countField(0, FEET),
  }),
  /** The name of the gear that each shot uses up. */
  ammunition: textField(),
  /** Feet. */
  length: amountField(3, FEET),
  /** How many a monster makes in a round. */
  attacks: countField(1, { min: 1, max: 99 }),
});

export const armorSchema = () => ({
  ...physicalSchema(0),
  /** Added to ascending AC: leather 2, mail 4, plate 6, a shield 1. */
  bonus: bonusField(),
  shield: booleanField(),
});

export const gearSchema = () => ({
  ...physicalSchema(1),
  use: choiceField(GEAR_USES, "none", "LAMPBEARER.Model.GearUse"),
});

export const lampSchema = () => ({
  ...physicalSchema(1),
  kind: choiceField(LAMP_KINDS, "torch", "LAMPBEARER.Lamps.Kind"),
  radii: radii(15, 30),
  places: new SchemaField({
    limited: booleanField(true),
    illuminated: countField(3, { max: 999 }),
    dim: countField(3, { max: 999 }),
  }),
  brightness: amountField(3, { max: 99 }),
  color: textField("#ff9a3c"),
  quirk: textField(),
  /** Its damage as a weapon, if it is one. */
  damage: damageField(),
  openFlame: booleanField(true),
  refillable: booleanField(),
  hasShutter: booleanField(),
  wearable: booleanField(),
  /** Spaces across, on the floor. */
  size: countField(1, { min: 1, max: 10 }),
  /** Seconds when full; 0 burns for ever. */
  duration: countField(HOUR),
  /** What a fire becomes as it dies down. */
  laterStages: new ArrayField(
    new SchemaField({
      id: textField(),
      name: textField(),
      duration: countField(HOUR, { min: 1 }),
      radii: radii(0, 15),
    }),
  ),

  lit: booleanField(),
  /** World time. Null on a lamp that shipped burning, until it is placed. */
  litAt: nullableNumberField(),
  /** Seconds left in `stage` at the world time `hadAt`; null is full. */
  had: nullableNumberField(),
  hadAt: nullableNumberField(),
  stage: countField(),
  shuttered: booleanField(),
  tended: booleanField(),
  keepWearing: booleanField(),
  /** The uuid of the spell item that made this light. */
  castFrom: textField(),
});

export const spellSchema = () => ({
  description: new HTMLField({ required: true }),
  level: countField(1, { max: 99 }),
  memorised: countField(0, { max: 99 }),
  spent: countField(),
  aim: choiceField(SPELL_AIMS, "seenTarget", "LAMPBEARER.Model.SpellAim"),
  spoken: booleanField(true),
  /** Casting time. */
  segments: countField(1, { max: 999 }),
  /** The uuid of the lamp item that casting it makes. */
  lamp: textField(),
});
