import { catchRefusal } from "../host/refusal";
import { secondsToCarry } from "./clock";
import { sideOfCombatant } from "./combatants";
import { combatFlags, isUnopened } from "./flags";
import { changeInitiativeDice } from "./initiative-dice";
import { secondsThisRound } from "./position";
import {
  onCombatantsChanged,
  requestCombatEnd,
  syncCombat,
  takeBackLateStep,
  type CombatantsChange,
} from "./rounds";
import { stepOnce, untilInSync } from "./steps";
import { byStoredOrder, nextPlayableTurn } from "./turns";

/** To be called while `turns` and `current` still say what was so before the change. */
function combatantsChange(combat: Combat.Implementation): CombatantsChange {
  const round = combat.current.round ?? 0;
  const turn = combat.current.turn ?? 0;
  const remain = combat.turns.map(({ id }) => combat.combatants.has(id ?? ""));
  return {
    round,
    spent: {
      turn: remain.slice(0, turn).filter(Boolean).length,
      seconds: secondsThisRound(combat, round, turn),
    },
    vacated: remain[turn] === false,
  };
}

async function changeDiceOf(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
  change: "roll" | "clear",
): Promise<void> {
  const ids = combatants.flatMap(({ id }) => id ?? []);
  await catchRefusal(() => changeInitiativeDice(combat, ids, change));
}

/** A combat whose order is the one stored for its round, and whose every turn moves the clock. */
export class LampbearerCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  // Foundry calls this without `this`.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byStoredOrder(a, b);
  }

  override getTimeDelta(
    _round: number,
    _turn: number | null,
    toRound: number,
    toTurn: number | null,
  ): number {
    return secondsToCarry(this, toRound, toTurn);
  }

  override nextTurn(): Promise<this> {
    return stepOnce(this, () => super.nextTurn());
  }

  override previousTurn(): Promise<this> {
    return stepOnce(this, () => super.previousTurn());
  }

  override async nextRound(): Promise<this> {
    await super.nextRound();
    return untilInSync(this);
  }

  override async previousRound(): Promise<this> {
    await super.previousRound();
    return untilInSync(this);
  }

  override async startCombat(): Promise<this> {
    await super.startCombat();
    return untilInSync(this);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await catchRefusal(() => changeInitiativeDice(this, [ids].flat(), "reroll"));
    return this;
  }

  override async rollAll(): Promise<this> {
    await changeDiceOf(this, this.turns, "roll");
    return this;
  }

  override async rollNPC(): Promise<this> {
    const others = this.turns.filter((combatant) => sideOfCombatant(combatant) !== "friendly");
    await changeDiceOf(this, others, "roll");
    return this;
  }

  override async resetAll(): Promise<this> {
    await changeDiceOf(this, this.turns, "clear");
    return this;
  }

  // This runs for whoever clicked, often a player, who may change nothing but the round and the turn.
  protected override async _preUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const round = changes.round ?? this.round;
    const direction = options.direction ?? (round > this.round ? 1 : null);
    if (!direction || typeof changes.turn !== "number") return undefined;
    // A second click, before the GM has given the new round its order, would pass over whoever comes first.
    if (direction > 0 && round === this.round && game.users.activeGM && isUnopened(this)) return false;
    const end = nextPlayableTurn(this, { round, turn: changes.turn }, direction);
    if (!game.users.activeGM) options.worldTime = { delta: secondsToCarry(this, end.round, end.turn) };
    Object.assign(options, { lampbearerFromRound: this.round });
    Object.assign(changes, end);
    return undefined;
  }

  // Once it was deleted there would be nothing for the next GM to finish, so its deletion joins the plan of its end.
  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ("lampbearerEnded" in options || !(this.round > 0 || combatFlags(this).reached)) {
      return (await super._preDelete(options, user)) === false ? false : undefined;
    }
    await catchRefusal(() => requestCombatEnd({ id: this.id ?? "" }));
    return false;
  }

  protected override _onUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    // Foundry sorts only when combatants change. Sorting first lets it see whose turn it now is.
    this.turns = this.turns.toSorted(byStoredOrder);
    const before = { round: this.current.round ?? 0, turn: this.current.turn };
    super._onUpdate(changes, options, userId);
    if ("lampbearerFromRound" in options && options.lampbearerFromRound !== before.round)
      takeBackLateStep(this, before);
    if ("round" in changes || "turn" in changes) syncCombat(this, "round" in changes ? "round" : "turn");
  }

  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    const change = combatantsChange(this);
    super._onCreateDescendantDocuments(...args);
    if (args[1] === "combatants" && change.round > 0) onCombatantsChanged(this, change);
  }

  protected override _onDeleteDescendantDocuments(...args: Combat.OnDeleteDescendantDocumentsArgs): void {
    const change = combatantsChange(this);
    super._onDeleteDescendantDocuments(...args);
    if (args[1] === "combatants" && change.round > 0) onCombatantsChanged(this, change);
  }
}
