const NUMBER = String.raw`[1-9]\d{0,2}(?:,\d{3})+|\d+\.?\d*|\.\d+`;
const SUM = new RegExp(String.raw`^([+-]?)\s*(${NUMBER})(?:\s*([+-])\s*(${NUMBER}))?$`);

/** Reads "1,200", "−3", "+250" and "9000+250". `signed` says that it began with a sign, and so may mean a change. */
export function readTypedNumber(typed: string): { value: number; signed: boolean } | null {
  const [, sign = "", first, operator = "", second = "0"] =
    SUM.exec(typed.trim().replace(/[−–]/g, "-")) ?? [];
  if (first === undefined) return null;
  const valueOf = (text: string): number => Number(text.replaceAll(",", ""));
  return { value: valueOf(sign + first) + valueOf(operator + second), signed: sign !== "" };
}
