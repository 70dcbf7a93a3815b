import { FLASK_SECONDS } from "../lamps/fuel";
import { LAMP_TRAITS, type LampKind } from "../lamps/kinds";
import { TURN } from "../units";

export const PIP_SECONDS = FLASK_SECONDS / 2;

interface BurningLamp {
  kind: LampKind;
  seconds: number;
  litAt: number;
}

export function pipsIn(seconds: number): number {
  return Math.ceil(seconds / PIP_SECONDS);
}

/** Under fuel by the die, what a lamp has left after a result with this effect, for the turn that began at `turnStart`. */
export function fuelAfterDie(effect: string, lamp: BurningLamp, turnStart: number): number {
  const { kind, seconds, litAt } = lamp;
  if (seconds === Infinity || turnStart < litAt + TURN) return seconds;
  const { die } = LAMP_TRAITS[kind];
  if (die?.effect !== effect) return seconds;
  return die.takes === "pip" ? Math.max(0, seconds - PIP_SECONDS) : 0;
}
