import { attempt } from "../host/refusal";
import { changeDice } from "./fight/dice";
import { followRoster, keepOrder, type RosterChange } from "./fight/rounds";
import { secondsFought, secondsThisRound, sideOfCombatant } from "./fight/state";
import { byStandingOrder, endOfStep } from "./fight/turns";

/** To be called while `turns` and `current` still say what was so before the change. */
function rosterChange(combat: Combat.Implementation): RosterChange {
  const round = combat.current.round ?? 0;
  const turn = combat.current.turn ?? 0;
  const stays = combat.turns.map(({ id }) => combat.combatants.has(id ?? ""));
  return {
    round,
    spent: {
      turn: stays.slice(0, turn).filter(Boolean).length,
      seconds: secondsThisRound(combat, round, turn),
    },
    fought: secondsFought(combat, round, turn),
    vacated: stays[turn] === false,
  };
}

async function changeDiceOf(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
  change: "roll" | "clear",
): Promise<void> {
  const ids = combatants.flatMap(({ id }) => id ?? []);
  await attempt(() => changeDice(combat, ids, change));
}

/** A fight whose order is the one stored for its round, and whose every turn moves the clock. */
export class LampbearerCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  // Foundry calls this without `this`.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byStandingOrder(a, b);
  }

  override getTimeDelta(
    fromRound: number,
    fromTurn: number | null,
    toRound: number,
    toTurn: number | null,
  ): number {
    return secondsFought(this, toRound, toTurn) - secondsFought(this, fromRound, fromTurn);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await attempt(() => changeDice(this, [ids].flat(), "reroll"));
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
    const end = endOfStep(this, { round, turn: changes.turn }, direction);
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
    this.turns = this.turns.toSorted(byStandingOrder);
    super._onUpdate(changes, options, userId);
    if ("round" in changes || "turn" in changes) keepOrder(this, "round" in changes);
  }

  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    const change = rosterChange(this);
    super._onCreateDescendantDocuments(...args);
    if (args[1] === "combatants" && change.round > 0) followRoster(this, change);
  }

  protected override _onDeleteDescendantDocuments(...args: Combat.OnDeleteDescendantDocumentsArgs): void {
    const change = rosterChange(this);
    super._onDeleteDescendantDocuments(...args);
    if (args[1] === "combatants" && change.round > 0) followRoster(this, change);
  }
}
