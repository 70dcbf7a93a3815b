import { SIDES, SIGHTS, WEAKNESSES, type Sight } from "../../rules/model/creature";
import { INITIAL_HIT_POINTS } from "../../rules/model/hit-dice";
import {
  amountField,
  bonusField,
  choiceField,
  countField,
  booleanField,
  hitDiceField,
  optionalCountField,
  textField,
} from "./fields";

const { ArrayField, BooleanField, HTMLField, SchemaField } = foundry.data.fields;

const saveField = (initial: number) => countField(initial, { max: 30 });
const abilityField = () => countField(10, { max: 30 });
/** X-in-6. */
const skillField = () => countField(1, { max: 6 });
/** Rolled against on 2d6. */
const nerveField = () => countField(7, { max: 12 });

const creatureSchema = (sight: Sight) => ({
  hp: new SchemaField({
    value: countField(INITIAL_HIT_POINTS, { runsOut: true }),
    max: countField(INITIAL_HIT_POINTS),
  }),
  /** Ascending. `typed` replaces what armour and Dexterity come to; light still changes it. */
  armorClass: new SchemaField({
    natural: countField(10, { max: 99 }),
    typed: optionalCountField(99),
  }),
  attackBonus: bonusField(),
  saves: new SchemaField({
    death: saveField(14),
    wands: saveField(15),
    paralysis: saveField(16),
    breath: saveField(17),
    spells: saveField(18),
  }),
  /** Feet a turn; a third of it in a round. */
  movement: countField(120, { max: 9999 }),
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
  level: countField(1, { max: 99 }),
  xp: countField(),
  abilities: new SchemaField({
    strength: abilityField(),
    intelligence: abilityField(),
    wisdom: abilityField(),
    dexterity: abilityField(),
    constitution: abilityField(),
    charisma: abilityField(),
  }),
  skills: new SchemaField({
    listen: skillField(),
    stealth: skillField(),
    search: skillField(),
    tinker: skillField(),
    climb: skillField(),
  }),
  ownSkills: new ArrayField(new SchemaField({ id: textField(), name: textField(), pips: skillField() })),
  coins: new SchemaField({ gp: countField(), sp: countField(), cp: countField() }),
});

export const hirelingSchema = () => ({
  ...personSchema(),
  /** The employer's actor id. */
  employer: textField(),
  /** The ids of the users who own it only because they play its employer. */
  runBy: new ArrayField(textField()),
  loyalty: nerveField(),
  morale: nerveField(),
  wage: textField(),
});

export const monsterSchema = () => ({
  ...creatureSchema("darkSeeing"),
  /** As in a stat line: "2", "1-1", "3+1", "1/2". Blank keeps the hit points as typed. */
  hitDice: hitDiceField(),
  /** Whether each new token rolls its own. Until that is settled it is null, and they roll if `hp` is about average. */
  rollsHitPoints: new BooleanField({ required: true, nullable: true, initial: null }),
  morale: nerveField(),
  xp: countField(),
  searched: booleanField(),
});

export const floorSchema = () => ({
  /** The uuid of the actor who left it there. */
  owner: textField(),
  side: choiceField(SIDES, "neutral", "LAMPBEARER.Model.Side"),
});
