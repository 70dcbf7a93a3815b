/** Fires the events between two states of a combat, those of skipped turns included. Going back fires none. */
export async function runTurnEvents(combat, from, to) {
  const [fromTurn, toTurn] = [from.turn ?? -1, to.turn ?? -1];
  if (to.round < from.round || (to.round === from.round && toTurn < fromTurn)) return;
  // The order is read once, so a sort made during these events is not seen by the later ones.
  const { turns } = combat;
  const leaving = combat.combatants.get(from.combatantId);
  if (from.round > 0 && leaving)
    await combat._onEndTurn(leaving, { round: from.round, turn: from.turn, skipped: false });

  for (let round = from.round; round <= to.round; round++) {
    const [first, last] = [round === from.round, round === to.round];
    if (!first) await combat._onStartRound({ round, skipped: !last });
    if (round === 0) continue;
    for (let turn = first ? fromTurn + 1 : 0; turn < (last ? toTurn : turns.length); turn++) {
      await combat._onStartTurn(turns[turn], { round, turn, skipped: true });
      await combat._onEndTurn(turns[turn], { round, turn, skipped: true });
    }
    if (!last) await combat._onEndRound({ round, skipped: !first });
  }
  if (turns[toTurn])
    await combat._onStartTurn(turns[toTurn], { round: to.round, turn: toTurn, skipped: false });
}
