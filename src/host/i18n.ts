export type FormatData = Record<string, string | number>;

/** Plain text, to be escaped like any other wherever it meets HTML. */
export function t(key: string, words?: FormatData): string {
  if (!words) return game.i18n.localize(key);
  const texts = Object.entries(words).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(key, Object.fromEntries(texts));
}

/** Picks between the `one` and `other` strings under a key, which name the number as {count}. */
export function plural(key: string, count: number, words?: FormatData): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...words });
}

/** "+1", "−4", "0", with a true minus sign. */
export function withSign(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}
