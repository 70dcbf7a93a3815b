import { catchRefusal } from "../host/refusal";
import { combatSeconds, secondsThisRound } from "./clock";
import { sideOfCombatant } from "./combatants";
import { changeInitiativeDice } from "./initiative-dice";
import { onCombatantsChanged, syncRoundOrder, type CombatantsChange } from "./rounds";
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
    fought: combatSeconds(combat, round, turn),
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
    fromRound: number,
    fromTurn: number | null,
    toRound: number,
    toTurn: number | null,
  ): number {
    return combatSeconds(this, toRound, toTurn) - combatSeconds(this, fromRound, fromTurn);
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
    const end = nextPlayableTurn(this, { round, turn: changes.turn }, direction);
    const further = this.getTimeDelta(round, changes.turn, end.round, end.turn);
    if (further) options.worldTime = { delta: (options.worldTime?.delta ?? 0) + further };
    Object.assign(changes, end);
    return undefined;
  }

  protected override _onUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    // Foundry sorts only when combatants change. Sorting first lets it see whose turn it now is.
    this.turns = this.turns.toSorted(byStoredOrder);
    super._onUpdate(changes, options, userId);
    if ("round" in changes || "turn" in changes) syncRoundOrder(this, "round" in changes);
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
