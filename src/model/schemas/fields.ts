import { rangeAsDice } from "../../rules/model/damage";
import { requireReadable, type CheckedText } from "../checked-text";
import { withLimits } from "../limits";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

export const LARGEST = 1e9;

/** Never raise a `min`: Foundry would clamp what is stored. A `max` holds only for what is written. */
export const countField = (initial = 0, { min = 0, max = LARGEST, runsOut = false } = {}) =>
  withLimits(new NumberField({ required: true, nullable: false, integer: true, min, initial }), {
    min,
    max,
    integer: true,
    runsOut,
  });

export const optionalCountField = (max: number) =>
  withLimits(new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }), {
    min: 0,
    max,
    integer: true,
  });

export const bonusField = () =>
  withLimits(new NumberField({ required: true, nullable: false, integer: true, initial: 0 }), {
    min: -99,
    max: 99,
    integer: true,
  });

export const amountField = (initial = 0, { max = LARGEST } = {}) =>
  withLimits(new NumberField({ required: true, nullable: false, min: 0, initial }), {
    min: 0,
    max,
    integer: false,
  });

/** Has no limits, and so can hold a world time. */
export const nullableNumberField = () => new NumberField({ required: true, nullable: true, initial: null });

export const textField = (initial = "") => new StringField({ required: true, blank: true, initial });

export const booleanField = (initial = false) => new BooleanField({ required: true, initial });

/** Each choice is labelled at `<labelPrefix>.<choice>`. */
export const choiceField = <const Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice>,
  labelPrefix: string,
) =>
  new StringField<
    { required: true; blank: false; choices: Record<string, string>; initial: Choice },
    Choice,
    Choice,
    Choice
  >({
    required: true,
    blank: false,
    choices: Object.fromEntries(choices.map((choice) => [choice, `${labelPrefix}.${choice}`])),
    initial,
  });

const checkedTextOptions = (kind: CheckedText, initial: string) =>
  ({
    required: true,
    blank: true,
    initial,
    validate: (text: unknown) => requireReadable(kind, text),
  }) as const;

/** Whether it is typed, set by a macro or already stored, "1-8" is 1d8. */
class DamageField extends StringField<ReturnType<typeof checkedTextOptions>> {
  protected override _cast(value: unknown): string {
    return rangeAsDice(String(value).trim());
  }
}

export const damageField = (initial = "") =>
  withLimits(new DamageField(checkedTextOptions("damage", initial)), "damage");

export const hitDiceField = () => withLimits(new StringField(checkedTextOptions("hitDice", "1")), "hitDice");
