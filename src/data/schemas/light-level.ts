import { LIGHT_LEVELS } from "../../rules/light/levels";

const { BooleanField, StringField } = foundry.data.fields;

export const lightLevelSchema = () => ({
  level: new StringField({
    required: true,
    blank: false,
    initial: "normal",
    choices: Object.fromEntries(LIGHT_LEVELS.map((level) => [level, `LAMPBEARER.Level.${level}`])),
  }),
  sunlight: new BooleanField(),
});
