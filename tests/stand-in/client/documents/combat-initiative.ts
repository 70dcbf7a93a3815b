export const WithInitiative = (Base) =>
  class extends Base {
    async rollInitiative(ids, { formula, updateTurn = true, messageOptions = {} } = {}) {
      const updates = [];
      for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
        if (!combatant?.isOwner) continue;
        const roll = await combatant.getInitiativeRoll(formula).evaluate();
        updates.push({ _id: combatant.id, initiative: roll.total });
        const whisper = combatant.hidden ? game.users.filter(({ isGM }) => isGM) : [];
        await roll.toMessage({
          speaker: { alias: combatant.name },
          flavor: "Initiative",
          whisper,
          ...messageOptions,
        });
      }
      await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
      return this;
    }
    rollAll(options) {
      return this.rollInitiative(
        this.combatants.filter((one) => one.isOwner && one.initiative === null).map(({ id }) => id),
        options,
      );
    }
    rollNPC(options) {
      return this.rollInitiative(
        this.combatants.filter((one) => one.isNPC && one.initiative === null).map(({ id }) => id),
        options,
      );
    }
    async setInitiative(id, initiative) {
      await this.combatants.get(id, { strict: true }).update({ initiative });
    }
    async resetAll() {
      await this.updateEmbeddedDocuments(
        "Combatant",
        this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
        { turnEvents: false },
      );
      return this;
    }
  };
