import { rollDie } from "../../host/dice";
import { t } from "../../host/i18n";
import { DESERTIONS } from "../../rules/delve/dark";
import { lineOf, numberText } from "../rolls/card";
import { rollCheck, type CheckResult } from "../rolls/checks";
import type { Member } from "./party";
import type { Line } from "./report";

/** A sentence about someone, with the roll behind it in small print. */
export function checkLine(key: string, { token }: Member, score: string, result: CheckResult): Line {
  const { success, total, needs, modifiers } = result;
  const causes = modifiers.map(lineOf).map(({ value, label }) => `${value}\u00a0${label}`);
  const roll = t("LAMPBEARER.Delve.check", { score, total, needs: numberText(needs) });
  return {
    kind: success ? "good" : "bad",
    text: t(key, { name: token.name }),
    detail: [roll, ...causes].join(" · "),
  };
}

export async function loyaltyLine(member: Member): Promise<Line> {
  const result = await rollCheck(member.actor, { kind: "loyalty" }, { where: member.token });
  const deed = result.success ? "holds" : DESERTIONS[(await rollDie(DESERTIONS.length)) - 1];
  return checkLine(`LAMPBEARER.Delve.Loyalty.${deed}`, member, t("LAMPBEARER.Rolls.Nerve.loyalty"), result);
}

export async function madnessLine(member: Member, value: number): Promise<Line> {
  // The dark is the cause of this penalty, so it does not count a second time.
  const extra = [{ cause: "madness", value, replaces: ["dark", "blinded"] }];
  const check = { kind: "ability", ability: "intelligence" } as const;
  const result = await rollCheck(member.actor, check, { where: member.token, extra });
  const key = result.success ? "LAMPBEARER.Delve.Madness.holds" : "LAMPBEARER.Delve.Madness.fails";
  return checkLine(key, member, t("LAMPBEARER.Ability.intelligence"), result);
}
