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

export const choiceField = <const Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice>,
) =>
  new StringField<
    { required: true; blank: false; choices: Choice[]; initial: Choice },
    Choice,
    Choice,
    Choice
  >({
    required: true,
    blank: false,
    choices: [...choices],
    initial,
  });
