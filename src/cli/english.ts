import core from "../../lang/en/core.json";
import light from "../../lang/en/light.json";

const STRINGS = { LAMPBEARER: { ...core.LAMPBEARER, ...light.LAMPBEARER } };

/** The system's own strings, so that the survey says what Foundry says. */
export function inEnglish(key: string, words: Record<string, string | number> = {}): string {
  const found = key.split(".").reduce<unknown>((table, name) => Reflect.get(Object(table), name), STRINGS);
  if (typeof found !== "string") throw new Error(`There is no string ${key}`);
  return found.replace(/\{(\w+)\}/g, (_match, name: string) => String(words[name]));
}
