import { rollDie } from "../host/dice";
import { t } from "../host/i18n";
import type { TokenOrStatus } from "../light/creature-light";
import type { PartyMember } from "../party/members";
import { formatNumber, modifierLine } from "../rolls/card";
import { rollCheck, type CheckResult } from "../rolls/checks";
import { DESERTIONS } from "../rules/party/time-in-dark";
import type { ReportLine } from "./report";

/** A sentence about someone, with the roll behind it in small print. */
export function checkLine(
  key: string,
  { token }: PartyMember,
  score: string,
  result: CheckResult,
): ReportLine {
  const { success, total, needs, modifiers } = result;
  const causes = modifiers.map(modifierLine).map(({ value, label }) => `${value}\u00a0${label}`);
  const roll = t("LAMPBEARER.Delve.check", { score, total, needs: formatNumber(needs) });
  return {
    kind: success ? "good" : "bad",
    text: t(key, { name: token.name }),
    detail: [roll, ...causes].join(" · "),
  };
}

export async function loyaltyLine(member: PartyMember, where: TokenOrStatus): Promise<ReportLine> {
  const result = await rollCheck(member.actor, { kind: "loyalty" }, { where });
  const deed = result.success ? "holds" : DESERTIONS[(await rollDie(DESERTIONS.length)) - 1];
  return checkLine(`LAMPBEARER.Delve.Loyalty.${deed}`, member, t("LAMPBEARER.Rolls.Nerve.loyalty"), result);
}

export async function madnessLine(
  member: PartyMember,
  where: TokenOrStatus,
  value: number,
): Promise<ReportLine> {
  // The dark is the cause of this penalty, so it does not count a second time.
  const extra = [{ cause: "madness", value, replaces: ["dark", "blinded"] }];
  const check = { kind: "ability", ability: "intelligence" } as const;
  const result = await rollCheck(member.actor, check, { where, extra });
  const key = result.success ? "LAMPBEARER.Delve.Madness.holds" : "LAMPBEARER.Delve.Madness.fails";
  return checkLine(key, member, t("LAMPBEARER.Model.Ability.intelligence"), result);
}
