/** Runs in a page, so it may use nothing from outside. Each number in `picks` chooses one thing from a list. */
export async function doDeed({ deed, picks }: { deed: string; picks: number[] }) {
  const { api } = game.system;
  const pick = (list) => list[picks.pop() % list.length];
  const tokens = game.scenes.current.tokens.contents;
  const creatures = tokens.filter(({ actor }) => actor.type !== "floor");
  // The GM plays the monsters, as at a real table.
  const token = pick(
    creatures.filter(({ actor }) => actor.isOwner && actor.hasPlayerOwner !== game.user.isGM),
  );
  const lamp = pick(token.actor.itemTypes.lamp);
  const thing = pick(token.actor.items.contents);
  const lying = pick(tokens.filter(({ actor }) => actor.type === "floor"))?.actor.items.contents[0];
  const square = () => 100 * pick([1, 2, 3, 4, 5, 6, 7, 12]);
  const deeds = {
    move: () => token.update({ x: square(), y: pick([100, 200, 300]) }),
    light: () => lamp && api.light(lamp),
    snuff: () => lamp && api.snuff(lamp),
    setDown: () => thing && api.setDown(thing),
    pickUp: () => lying && api.pickUp(token, lying),
    give: () => {
      if (!thing) return;
      const outOf = thing.system.quantity;
      const payload = {
        item: thing.uuid,
        to: pick(creatures).actor.uuid,
        quantity: 1 + (picks.pop() % outOf),
        outOf,
      };
      game.socket.emit("system.lampbearer", {
        kind: "request",
        id: foundry.utils.randomID(),
        name: "give",
        deadline: game.time.serverTime + 12_000,
        payload,
      });
    },
    endTurn: () => game.combats.contents[0]?.nextTurn(),
    stepBack: () => game.combats.contents[0]?.round > 1 && game.combats.contents[0].previousTurn(),
    door: () => game.scenes.current.walls.contents[0].update({ ds: pick([0, 1]) }),
    turn: () => api.advanceTurns(1),
    undo: () => api.undoTurn(),
    scene: () => game.scenes.find(({ active }) => !active).activate(),
    combat: async () => {
      if (game.combats.size > 0) return game.combats.contents[0].delete();
      const combat = await Combat.create({ scene: token.parent.id, active: true });
      const combatants = creatures.map(({ id, actorId }) => ({
        tokenId: id,
        actorId,
        sceneId: token.parent.id,
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      return combat.startCombat();
    },
  };
  try {
    await deeds[deed]();
  } catch (error) {
    if (error.name !== "Refusal") throw error;
  }
}
