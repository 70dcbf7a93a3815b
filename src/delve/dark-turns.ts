import { t } from "../host/i18n";
import { options } from "../host/options";
import type { Plan } from "../host/plan/plan";
import { worldTime } from "../host/time";
import { lightResultOf } from "../light/cache";
import { creatureInLight } from "../light/creature-light";
import { isSecret } from "../light/secrecy";
import { conditionsOf, setCondition } from "../model/conditions";
import { isActorType } from "../model/document-types";
import { delveState, timeInDarkOf, type DelveState, type TurnRecord } from "../party/delve-state";
import { partyInPlay, type PartyMember } from "../party/members";
import type { LightResult } from "../rules/light/result";
import { mayDrift } from "../rules/party/pace";
import {
  hasSharpHearing,
  isLostInDark,
  isLoyaltyDue,
  madnessModifier,
  movesBlind,
  type TimeInDark,
} from "../rules/party/time-in-dark";
import { DRIFT_TURNS } from "../rules/rolls/drift";
import { loyaltyLine, madnessLine } from "./checks";
import { dousedLamps, isLyingLow, type FuelOf } from "./lying-low";
import { rollDrift } from "./pace";
import type { DelveReport, ReportLine } from "./report";
import { extendTimesInDark, type LightOf } from "./time-in-dark";

const MADNESS_CONDITIONS = ["hallucinating", "horrified"] as const;

/** What the dark does to the party over a run of turns. Each check ends at its first failure and gets one line. */
export class DarkTurns {
  readonly conditions: TurnRecord["conditions"] = [];
  readonly #plan: Plan;
  readonly #party = partyInPlay();
  readonly #doused = dousedLamps();
  readonly #loyalty = new Map<PartyMember, ReportLine>();
  readonly #madness = new Map<PartyMember, ReportLine>();
  readonly #drifts: string[] = [];
  readonly #keenAtFirst: PartyMember[];
  #now = worldTime();
  #lightOf: LightOf = lightResultOf;
  #timesInDark = delveState().stays;
  #blindTurns = delveState().blindTurns;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#keenAtFirst = this.#keenEared();
  }

  get counters(): Pick<DelveState, "stays" | "blindTurns"> {
    return { stays: this.#timesInDark, blindTurns: this.#blindTurns };
  }

  /** Passes one turn, which ends at this time and in this light. Whoever is in the dark as it begins spends it there. */
  async pass(end: number, lightAtEnd: LightOf, fuelAtStart: FuelOf): Promise<void> {
    this.#timesInDark = extendTimesInDark(this.#party, this.#timesInDark, this.#now, this.#lightOf);
    const walksBlind =
      mayDrift(delveState().going, options().harsh) &&
      this.#party.some(({ actor, token }) =>
        movesBlind(creatureInLight(actor, this.#lightOf(token) ?? token)),
      );
    // A long fight's earlier turns are already past: they are checked at their own ends, but must not backdate a stay.
    [this.#now, this.#lightOf] = [Math.max(this.#now, end), lightAtEnd];
    this.#timesInDark = extendTimesInDark(this.#party, this.#timesInDark, this.#now, lightAtEnd);
    for (const member of this.#party) {
      const [timeInDark, light] = [timeInDarkOf(member.token, this.#timesInDark), lightAtEnd(member.token)];
      if (!timeInDark || !light || !isLostInDark(creatureInLight(member.actor, light))) continue;
      const owesLoyalty = isActorType(member.actor, "hireling") && isLoyaltyDue(timeInDark, end);
      if (owesLoyalty && !isLyingLow(member, this.#doused, fuelAtStart))
        await this.#checkLoyalty(member, timeInDark, light);
      if (options().madness) await this.#checkMadness(member, timeInDark, light, end);
    }
    await this.#drift(walksBlind);
  }

  report(report: DelveReport): void {
    const checks = [...this.#loyalty, ...this.#madness];
    for (const kind of ["bad", "good"]) {
      for (const [{ token }, line] of checks) if (line.kind === kind) report.addLine(line, !isSecret(token));
    }
    const keen = this.#keenEared().filter((member) => !this.#keenAtFirst.includes(member));
    for (const secret of [false, true]) {
      const names = keen.flatMap(({ token }) => (isSecret(token) === secret ? token.name : [])).join(", ");
      if (names) report.addLine({ kind: "hearing", text: t("LAMPBEARER.Delve.hearing", { names }) }, !secret);
    }
    if (this.#drifts.length > 0)
      report.addGMLine(t("LAMPBEARER.Delve.Drift.line", { drift: this.#drifts.join("; ") }));
  }

  #keenEared(): PartyMember[] {
    return this.#party.filter(
      ({ actor, token }) =>
        hasSharpHearing(timeInDarkOf(token, this.#timesInDark), this.#now) &&
        !conditionsOf(actor).includes("deaf"),
    );
  }

  async #checkLoyalty(member: PartyMember, timeInDark: TimeInDark, light: LightResult): Promise<void> {
    const line = await loyaltyLine(member, light);
    this.#loyalty.set(member, line);
    if (line.kind === "bad") timeInDark.deserted = true;
  }

  async #checkMadness(
    member: PartyMember,
    timeInDark: TimeInDark,
    light: LightResult,
    end: number,
  ): Promise<void> {
    const { actor } = member;
    const modifier = madnessModifier(timeInDark, light.level, end);
    const had = conditionsOf(actor);
    if (!modifier || had.includes("hallucinating") || this.#madness.get(member)?.kind === "bad") return;
    const line = await madnessLine(member, light, modifier);
    this.#madness.set(member, line);
    timeInDark.madnessChecks += 1;
    if (line.kind === "good") return;
    for (const condition of MADNESS_CONDITIONS.filter((each) => !had.includes(each))) {
      setCondition(this.#plan, actor, condition, true);
      this.conditions.push({ actor: actor.uuid, condition });
    }
  }

  async #drift(walksBlind: boolean): Promise<void> {
    if (walksBlind) this.#blindTurns += 1;
    const isDue = walksBlind ? this.#blindTurns >= DRIFT_TURNS : this.#blindTurns > 0;
    if (!isDue) return;
    this.#drifts.push(await rollDrift(this.#blindTurns));
    this.#blindTurns = 0;
  }
}
