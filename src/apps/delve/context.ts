import { isLyingLow } from "../../actions/delve/going";
import { partyInPlay, type Member } from "../../actions/delve/party";
import { delve, secondsUnderground } from "../../data/delve";
import { isHidden } from "../../documents/tokens";
import { elapsedText } from "../../host/elapsed";
import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { isLostInDark } from "../../rules/delve/dark";
import { obstacleFor, PACES, safeDivisor } from "../../rules/delve/pace";
import { circumstancesOf } from "../../scene/circumstances";
import { lightAt } from "../../scene/light";
import { forecast, lightRow, visibleLights } from "./lights";

const GROUND = ["rough", "cliff", "followsWall"] as const;

export function clockContext(): object {
  const { turns, history } = delve();
  const last = history.at(-1);
  return {
    turns,
    underground: t("LAMPBEARER.Delve.underground", { time: elapsedText(secondsUnderground()) }),
    canUndo: !!last,
    undoHint: last
      ? plural("LAMPBEARER.Delve.undoHint", last.turns)
      : t("LAMPBEARER.Delve.Refusal.nothingToUndo"),
  };
}

export function lightsContext(): object {
  const lights = visibleLights();
  const party = partyInPlay().filter(({ token }) => game.user.isGM || !isHidden(token));
  const names = (members: Member[]): string => members.map(({ token }) => token.name).join(", ");
  const lost = party.filter(({ actor, token }) => isLostInDark(circumstancesOf(actor, token)));
  return {
    lights: lights.map(lightRow),
    forecast: forecast(lights),
    crowdedOut: names(party.filter(({ token }) => lightAt(token).crowdedOut)),
    inTheDark: names(lost),
    lyingLow: lost.length > 0 && isLyingLow(party),
  };
}

export function paceContext(): object {
  const { going } = delve();
  const { harsh } = options();
  const speed = t(`LAMPBEARER.Delve.Speed.${safeDivisor(going, harsh)}`);
  return {
    paces: PACES.map((pace) => ({
      pace,
      label: t(`LAMPBEARER.Delve.Pace.${pace}`),
      chosen: pace === going.pace,
    })),
    pace: t(`LAMPBEARER.Delve.Pace.${going.pace}`),
    paceHint: t(`LAMPBEARER.Delve.PaceHint.${going.pace}`, { speed }),
    ground: harsh
      ? GROUND.map((name) => ({ name, label: t(`LAMPBEARER.Delve.Ground.${name}`), on: going[name] }))
      : [],
    meetsObstacles: obstacleFor(going, harsh) !== null,
  };
}
