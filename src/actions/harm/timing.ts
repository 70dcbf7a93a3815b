import { worldTime } from "../../host/clock";
import { options } from "../../host/options";
import { dueAfter, type Due, type Moment } from "../../rules/fighting/due";

/** The fight that a token is in or, failing that, one going on around it. */
function fightAround(token: TokenDocument.Implementation): Combat.Implementation | undefined {
  const fights = game.combats.filter((combat) => combat.round > 0);
  return (
    fights.find(({ combatants }) => combatants.some((each) => each.token === token)) ??
    fights.find(({ combatants }) => combatants.some((each) => each.token?.parent === token.parent))
  );
}

export function roundsFromNow(rounds: number, token: TokenDocument.Implementation): Due {
  const fight = fightAround(token);
  const clock = { time: worldTime(), roundSeconds: options().roundSeconds };
  return dueAfter(rounds, fight?.id ? { id: fight.id, round: fight.round } : null, clock);
}

export function presentMoment(ended?: Moment["ended"]): Moment {
  return { time: worldTime(), fights: game.combats.contents.flatMap(({ id }) => id ?? []), ended };
}
