import { t } from "../host/i18n";
import { options } from "../host/options";
import { formatDuration } from "../host/time";
import { lightInReserve } from "../lamps/fuel";
import { isHidden } from "../light/secrecy";
import { isInPlay, placeOf, scenesInPlay } from "../party/location";
import { isInParty, partyInPlay } from "../party/members";
import type { LocatedLamp } from "./party-lamps";

/** Those whose spares count: the party on the map and whoever carries a light or, with no map, all of the party. */
function carriers(lights: LocatedLamp[]): Actor.Implementation[] {
  const onMap = partyInPlay().flatMap(({ actor, token }) =>
    game.user.isGM || !isHidden(token) ? actor : [],
  );
  const party = onMap.length > 0 ? onMap : game.actors.filter((actor) => isInParty(actor));
  // A lantern on the floor can take the party's oil, even after it has burnt out.
  const floors = scenesInPlay().flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actor }) => (actor?.type === "floor" && isInParty(actor) ? actor : [])),
  );
  return [...new Set([...party, ...floors, ...lights.flatMap(({ lamp }) => lamp.actor ?? [])])].filter(
    (actor) => {
      const token = placeOf(actor);
      return game.user.isGM || !token || !isHidden(token);
    },
  );
}

/** When the last light dies: those that burn now burn together, then the spares one after another. */
export function lightForecast(lights: LocatedLamp[]): { headline: string; detail: string } {
  const carried = lights.filter(
    ({ lamp, token }) => lamp.system.traits.hasHolder && (!token || isInPlay(token)),
  );
  const lives = carried.map(({ lamp: { system } }) =>
    !system.isBurning() ? 0 : system.tended ? Infinity : system.secondsUntilSpent(),
  );
  const burning = Math.max(0, ...lives);
  const reserve = lightInReserve(...carriers(carried));
  if (burning === Infinity) return { headline: t("LAMPBEARER.Delve.Forecast.endless"), detail: "" };
  if (burning + reserve === 0) return { headline: t("LAMPBEARER.Delve.Forecast.none"), detail: "" };
  const words = {
    total: formatDuration(burning + reserve),
    burning: formatDuration(burning),
    reserve: formatDuration(reserve),
  };
  if (burning === 0) return { headline: t("LAMPBEARER.Delve.Forecast.onlySpares", words), detail: "" };
  const detail = reserve === 0 ? "noSpares" : "both";
  return {
    headline: t(
      options().fuelByDie ? "LAMPBEARER.Delve.Forecast.about" : "LAMPBEARER.Delve.Forecast.dies",
      words,
    ),
    detail: t(`LAMPBEARER.Delve.Forecast.${detail}`, words),
  };
}
