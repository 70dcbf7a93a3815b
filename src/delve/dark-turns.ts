import { t } from "../host/i18n";
import { options } from "../host/options";
import { creatureInLight } from "../light/creature-light";
import { conditionsOf, setCondition } from "../model/conditions";
import { isActorType } from "../model/document-types";
import { delveState, timeInDarkOf, type DelveState, type TurnRecord } from "../party/delve-state";
import { partyInPlay, type PartyMember } from "../party/members";
import { isHidden } from "../party/secrecy";
import { hasSharpHearing, isLostInDark, madnessModifier } from "../rules/party/time-in-dark";
import { DRIFT_TURNS } from "../rules/rolls/drift";
import { loyaltyLine, madnessLine } from "./checks";
import { isDrifting, isLyingLow, rollDrift } from "./pace";
import type { DelveReport, ReportLine } from "./report";
import { extendTimesInDark } from "./time-in-dark";

const MADNESS_CONDITIONS = ["hallucinating", "horrified"] as const;

/** What the dark does to the party over a run of turns. Each check ends at its first failure and gets one line. */
export class DarkTurns {
  readonly conditions: TurnRecord["conditions"] = [];
  readonly #party = partyInPlay();
  readonly #loyalty = new Map<PartyMember, ReportLine>();
  readonly #madness = new Map<PartyMember, ReportLine>();
  readonly #drifts: string[] = [];
  readonly #keenAtFirst: PartyMember[];
  #now: number;
  #stays = delveState().stays;
  #blindTurns = delveState().blindTurns;
  #walksBlind = false;

  constructor(now: number) {
    this.#now = now;
    this.#keenAtFirst = this.#keenEared();
  }

  get counters(): Pick<DelveState, "stays" | "blindTurns"> {
    return { stays: this.#stays, blindTurns: this.#blindTurns };
  }

  /** Before the clock moves: whoever is in the dark now spends this turn there. */
  beginTurn(): void {
    this.#stays = extendTimesInDark(this.#party, this.#stays, this.#now);
    this.#walksBlind = isDrifting(this.#party);
  }

  async endTurn(now: number): Promise<void> {
    this.#now = now;
    this.#stays = extendTimesInDark(this.#party, this.#stays, now);
    for (const member of this.#party) {
      if (
        !timeInDarkOf(member.token, this.#stays) ||
        !isLostInDark(creatureInLight(member.actor, member.token))
      )
        continue;
      await this.#checkLoyalty(member);
      if (options().madness) await this.#checkMadness(member);
    }
    await this.#drift();
  }

  report(report: DelveReport): void {
    const checks = [...this.#loyalty, ...this.#madness];
    for (const kind of ["bad", "good"]) {
      for (const [{ token }, line] of checks) if (line.kind === kind) report.addLine(line, !isHidden(token));
    }
    const keen = this.#keenEared().filter((member) => !this.#keenAtFirst.includes(member));
    for (const hidden of [false, true]) {
      const names = keen.flatMap(({ token }) => (isHidden(token) === hidden ? token.name : [])).join(", ");
      if (names) report.addLine({ kind: "hearing", text: t("LAMPBEARER.Delve.hearing", { names }) }, !hidden);
    }
    if (this.#drifts.length > 0) {
      report.addGMLine(t("LAMPBEARER.Delve.Drift.line", { drift: this.#drifts.join("; ") }));
    }
  }

  #keenEared(): PartyMember[] {
    return this.#party.filter(
      ({ actor, token }) =>
        hasSharpHearing(timeInDarkOf(token, this.#stays), this.#now) && !conditionsOf(actor).includes("deaf"),
    );
  }

  async #checkLoyalty(member: PartyMember): Promise<void> {
    if (!isActorType(member.actor, "hireling") || this.#loyalty.get(member)?.kind === "bad") return;
    if (!isLyingLow(this.#party)) this.#loyalty.set(member, await loyaltyLine(member));
  }

  async #checkMadness(member: PartyMember): Promise<void> {
    const { actor, token } = member;
    const timeInDark = timeInDarkOf(token, this.#stays);
    const modifier =
      timeInDark && madnessModifier(timeInDark, creatureInLight(actor, token).level, this.#now);
    const had = conditionsOf(actor);
    if (!timeInDark || !modifier || had.includes("hallucinating")) return;
    const line = await madnessLine(member, modifier);
    this.#madness.set(member, line);
    timeInDark.madnessChecks += 1;
    if (line.kind === "good") return;
    for (const condition of MADNESS_CONDITIONS.filter((each) => !had.includes(each))) {
      await setCondition(actor, condition, true);
      this.conditions.push({ actor: actor.uuid, condition });
    }
  }

  async #drift(): Promise<void> {
    if (this.#walksBlind) this.#blindTurns += 1;
    const isDue = this.#walksBlind ? this.#blindTurns >= DRIFT_TURNS : this.#blindTurns > 0;
    if (!isDue) return;
    this.#drifts.push(await rollDrift(this.#blindTurns));
    this.#blindTurns = 0;
  }
}
