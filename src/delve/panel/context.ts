import { plural, t } from "../../host/i18n";
import { options } from "../../host/options";
import { formatElapsed } from "../../host/time";
import { creatureInLight } from "../../light/creature-light";
import { illuminationOf } from "../../light/illumination";
import { isHidden } from "../../light/secrecy";
import { delveState, secondsUnderground } from "../../party/delve-state";
import { partyInPlay, type PartyMember } from "../../party/members";
import { obstacleFor, PACES, safeSpeedDivisor, type Pace } from "../../rules/party/pace";
import { isLostInDark } from "../../rules/party/time-in-dark";
import { lightForecast } from "../forecast";
import { dousedLamps, isLyingLow } from "../lying-low";
import { lightRow, visibleLights, type LightRow } from "./lights";

const GROUND = ["rough", "cliff", "followsWall"] as const;

interface ClockContext {
  turns: number;
  underground: string;
  canUndo: boolean;
  undoHint: string;
}

interface LightsContext {
  lights: LightRow[];
  forecast: { headline: string; detail: string };
  /** Names, joined. */
  crowdedOut: string;
  inTheDark: string;
  lyingLow: boolean;
}

interface PaceContext {
  paces: { pace: Pace; label: string; chosen: boolean }[];
  pace: string;
  paceHint: string;
  ground: { name: string; label: string; on: boolean }[];
  meetsObstacles: boolean;
}

export type DelvePanelContext = ClockContext & LightsContext & PaceContext & { isGM: boolean };

function clockContext(): ClockContext {
  const { turns, history } = delveState();
  const last = history.at(-1);
  return {
    turns,
    underground: t("LAMPBEARER.Delve.underground", { time: formatElapsed(secondsUnderground()) }),
    canUndo: !!last,
    undoHint: last
      ? plural("LAMPBEARER.Delve.undoHint", last.turns)
      : t("LAMPBEARER.Delve.Refusal.nothingToUndo"),
  };
}

function lightsContext(): LightsContext {
  const lights = visibleLights();
  const party = partyInPlay().filter(({ token }) => game.user.isGM || !isHidden(token));
  const names = (members: PartyMember[]): string => members.map(({ token }) => token.name).join(", ");
  const lost = party.filter(({ actor, token }) => isLostInDark(creatureInLight(actor, token)));
  const doused = dousedLamps().filter(({ known }) => game.user.isGM || known);
  const uneasy = lost.filter((member) => !isLyingLow(member, doused));
  return {
    lights: lights.map(lightRow),
    forecast: lightForecast(lights),
    crowdedOut: names(party.filter(({ token }) => illuminationOf(token).crowdedOut)),
    inTheDark: names(lost),
    lyingLow: uneasy.length < lost.length && !uneasy.some(({ actor }) => actor.type === "hireling"),
  };
}

function paceContext(): PaceContext {
  const { going: travel } = delveState();
  const { harsh } = options();
  const speed = t(`LAMPBEARER.Delve.Speed.${safeSpeedDivisor(travel, harsh)}`);
  return {
    paces: PACES.map((pace) => ({
      pace,
      label: t(`LAMPBEARER.Delve.Pace.${pace}`),
      chosen: pace === travel.pace,
    })),
    pace: t(`LAMPBEARER.Delve.Pace.${travel.pace}`),
    paceHint: t(`LAMPBEARER.Delve.PaceHint.${travel.pace}`, { speed }),
    ground: harsh
      ? GROUND.map((name) => ({ name, label: t(`LAMPBEARER.Delve.Ground.${name}`), on: travel[name] }))
      : [],
    meetsObstacles: obstacleFor(travel, harsh) !== null,
  };
}

export function delvePanelContext(): DelvePanelContext {
  return { isGM: game.user.isGM, ...clockContext(), ...lightsContext(), ...paceContext() };
}
