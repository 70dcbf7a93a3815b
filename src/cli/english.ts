import strings from "../../lang/en.json";

/** The system's own strings, so that the survey says what Foundry says. */
export function inEnglish(key: string, words: Record<string, string | number> = {}): string {
  const found = key.split(".").reduce<unknown>((table, name) => Reflect.get(Object(table), name), strings);
  if (typeof found !== "string") throw new Error(`There is no string ${key}`);
  return found.replace(/\{(\w+)\}/g, (_match, name: string) => String(words[name]));
}
