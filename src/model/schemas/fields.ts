import { requireReadable, type CheckedText } from "../checked-text";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

export const countField = (initial = 0, min = 0) =>
  new NumberField({ required: true, nullable: false, integer: true, min, initial });

export const integerField = () =>
  new NumberField({ required: true, nullable: false, integer: true, initial: 0 });

export const amountField = (initial = 0) =>
  new NumberField({ required: true, nullable: false, min: 0, initial });

export const nullableNumberField = () => new NumberField({ required: true, nullable: true, initial: null });

export const textField = (initial = "") => new StringField({ required: true, blank: true, initial });

export const flagField = (initial = false) => new BooleanField({ required: true, initial });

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

/** Blank, or text of this kind. A sheet shows the error that `validate` throws, and a macro gets it. */
export const checkedTextField = (kind: CheckedText, initial = "") =>
  new StringField({
    required: true,
    blank: true,
    initial,
    validate: (text: unknown) => requireReadable(kind, text),
  });
