import { SIDES, SIGHTS, WEAKNESSES, type Sight } from "../../rules/model/creature";
import {
  amountField,
  checkedTextField,
  choiceField,
  countField,
  flagField,
  integerField,
  textField,
} from "./fields";

const { ArrayField, HTMLField, NumberField, SchemaField } = foundry.data.fields;

const creatureSchema = (sight: Sight) => ({
  hp: new SchemaField({ value: countField(4), max: countField(4) }),
  /** Ascending. `typed` replaces what armour and Dexterity come to; light still changes it. */
  armorClass: new SchemaField({
    natural: countField(10),
    typed: new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
  }),
  attackBonus: integerField(),
  saves: new SchemaField({
    death: countField(14),
    wands: countField(15),
    paralysis: countField(16),
    breath: countField(17),
    spells: countField(18),
  }),
  /** Feet a turn; a third of it in a round. */
  movement: countField(120),
  sight: choiceField(SIGHTS, sight, "LAMPBEARER.Model.Sight"),
  weakness: choiceField(WEAKNESSES, "none", "LAMPBEARER.Model.Weakness"),
  /** The uuid of the actor whose lamp this one keeps to, and a number that orders such declarations. */
  with: new SchemaField({ holder: textField(), order: amountField() }),
  /** Actor uuids in the order in which this holder's lamp group acts. */
  groupOrder: new ArrayField(textField()),
  notes: new HTMLField({ required: true }),
});

export const personSchema = () => ({
  ...creatureSchema("ordinary"),
  className: textField(),
  level: countField(1),
  xp: countField(),
  abilities: new SchemaField({
    strength: countField(10),
    intelligence: countField(10),
    wisdom: countField(10),
    dexterity: countField(10),
    constitution: countField(10),
    charisma: countField(10),
  }),
  /** X-in-6. */
  skills: new SchemaField({
    listen: countField(1),
    stealth: countField(1),
    search: countField(1),
    tinker: countField(1),
    climb: countField(1),
  }),
  ownSkills: new ArrayField(new SchemaField({ name: textField(), pips: countField(1) })),
  coins: new SchemaField({ gp: countField(), sp: countField(), cp: countField() }),
});

export const hirelingSchema = () => ({
  ...personSchema(),
  /** The employer's actor id. */
  employer: textField(),
  /** The ids of the users who own it only because they play its employer. */
  runBy: new ArrayField(textField()),
  loyalty: countField(7),
  morale: countField(7),
  wage: textField(),
});

export const monsterSchema = () => ({
  ...creatureSchema("darkSeeing"),
  /** As in a stat line: "2", "1-1", "3+1", "1/2". Blank keeps the hit points as typed. */
  hitDice: checkedTextField("hitDice", "1"),
  morale: countField(7),
  xp: countField(),
  searched: flagField(),
});

export const floorSchema = () => ({
  /** The uuid of the actor who left it there. */
  owner: textField(),
  side: choiceField(SIDES, "neutral", "LAMPBEARER.Model.Side"),
});
