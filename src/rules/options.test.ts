import { describe, expect, test } from "vitest";
import { firstInvalidOption, matchesPreset, PRESETS, STANDARD_OPTIONS } from "./options";

describe("options", () => {
  test.each(Object.entries(PRESETS))(
    "the preset %s is valid, and is mistaken for no other",
    (name, preset) => {
      const options = { ...STANDARD_OPTIONS, armorClass: "descending", ...preset } as const;
      expect(firstInvalidOption(options)).toBeUndefined();
      expect(options.armorClass).toBe("descending");
      const matches = Object.entries(PRESETS).filter(([, each]) => matchesPreset(options, each));
      expect(matches.map(([each]) => each)).toEqual([name]);
    },
  );

  test.each([
    ["roundSeconds", 0],
    ["roundSeconds", 601],
    ["darkPenalty", -4],
    ["dimPenalty", 1.5],
    ["reach", NaN],
    ["closeRange", "30"],
    ["initiative", "dexterity"],
    ["harsh", "yes"],
  ])("%s cannot be %s", (name, value) => {
    expect(firstInvalidOption({ ...STANDARD_OPTIONS, [name]: value })).toBe(name);
  });
});
