import { SIDES, SIGHTS, WEAKNESSES, type Sight } from "../../rules/creature";
import { amount, count, numberOrNull, oneOf, signed, text, tick } from "./fields";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

const creatureSchema = (sight: Sight) => ({
  hp: new SchemaField({ value: count(4), max: count(4) }),
  /** Ascending. `typed` replaces what armour and Dexterity come to; light still changes it. */
  armorClass: new SchemaField({ natural: count(10), typed: numberOrNull() }),
  attackBonus: signed(),
  saves: new SchemaField({
    death: count(14),
    wands: count(15),
    paralysis: count(16),
    breath: count(17),
    spells: count(18),
  }),
  /** Feet a turn; a third of it in a round. */
  movement: count(120),
  sight: oneOf(SIGHTS, sight),
  weakness: oneOf(WEAKNESSES, "none"),
  /** The uuid of the actor whose lamp this one keeps to, and a number that orders such declarations. */
  with: new SchemaField({ holder: text(), order: amount() }),
  /** Actor uuids in the order in which this holder's lamp group acts. */
  groupOrder: new ArrayField(text()),
  notes: new HTMLField({ required: true }),
});

export const personSchema = () => ({
  ...creatureSchema("ordinary"),
  className: text(),
  level: count(1),
  xp: count(),
  abilities: new SchemaField({
    strength: count(10),
    intelligence: count(10),
    wisdom: count(10),
    dexterity: count(10),
    constitution: count(10),
    charisma: count(10),
  }),
  /** X-in-6. */
  skills: new SchemaField({
    listen: count(1),
    stealth: count(1),
    search: count(1),
    tinker: count(1),
    climb: count(1),
  }),
  ownSkills: new ArrayField(new SchemaField({ name: text(), pips: count(1) })),
  coins: new SchemaField({ gp: count(), sp: count(), cp: count() }),
});

export const hirelingSchema = () => ({
  ...personSchema(),
  /** The employer's actor id. */
  employer: text(),
  /** The ids of the users who own it only because they play its employer. */
  runBy: new ArrayField(text()),
  loyalty: count(7),
  morale: count(7),
  wage: text(),
});

export const monsterSchema = () => ({
  ...creatureSchema("darkSeeing"),
  /** As in a stat line: "2", "1-1", "3+1", "1/2". Blank keeps the hit points as typed. */
  hitDice: text("1"),
  morale: count(7),
  xp: count(),
  searched: tick(),
});

export const floorSchema = () => ({
  /** The uuid of the actor who left it there. */
  owner: text(),
  side: oneOf(SIDES, "neutral"),
});
