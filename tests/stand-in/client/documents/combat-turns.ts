/** Stepping through turns and rounds, and the time that takes. */
export const WithTurns = (Base) =>
  class extends Base {
    getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
      const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
      return (
        rounds * CONFIG.time.roundTime +
        (rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0)) * CONFIG.time.turnTime
      );
    }

    async _moveTo(hook, round, turn, direction) {
      const changes = { round, turn };
      const options = {
        direction,
        worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) },
      };
      Hooks.callAll(hook, this, changes, options);
      await this.update(changes, options);
      return this;
    }
    _firstTurnFrom(start) {
      return this.turns.findIndex(
        (combatant, index) => index >= start && !(this.settings.skipDefeated && combatant.isDefeated),
      );
    }

    async startCombat() {
      const changes = { round: 1, turn: 0 };
      Hooks.callAll("combatStart", this, changes);
      await this.update(changes);
      return this;
    }
    async nextTurn() {
      const turn = this._firstTurnFrom((this.turn ?? -1) + 1);
      return !this.started || turn < 0 ? this.nextRound() : this._moveTo("combatTurn", this.round, turn, 1);
    }
    async nextRound() {
      const turn = this.turn === null || !this.turns.length ? null : Math.max(0, this._firstTurnFrom(0));
      return this._moveTo("combatRound", this.round + 1, turn, 1);
    }
    async previousTurn() {
      if (!this.started) return this;
      return this.turn ? this._moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
    }
    async previousRound() {
      if (!this.started) return this;
      const turn =
        this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
      return this._moveTo("combatRound", this.round - 1, turn, -1);
    }
  };
