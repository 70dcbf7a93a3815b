import { worldTime } from "../../host/clock";
import { options } from "../../host/options";
import { expiryAfter, type Expiry, type ExpiryCheck } from "../../rules/fighting/due";

/** The combat that a token is in or, failing that, one going on around it. */
function fightAround(token: TokenDocument.Implementation): Combat.Implementation | undefined {
  const combats = game.combats.filter((combat) => combat.round > 0);
  return (
    combats.find(({ combatants }) => combatants.some((each) => each.token === token)) ??
    combats.find(({ combatants }) => combatants.some((each) => each.token?.parent === token.parent))
  );
}

export function expiryInRounds(rounds: number, token: TokenDocument.Implementation): Expiry {
  const combat = fightAround(token);
  const clock = { time: worldTime(), roundSeconds: options().roundSeconds };
  return expiryAfter(rounds, combat?.id ? { id: combat.id, round: combat.round } : null, clock);
}

export function expiryCheckNow(ended?: ExpiryCheck["ended"]): ExpiryCheck {
  return { time: worldTime(), combats: game.combats.contents.flatMap(({ id }) => id ?? []), ended };
}
