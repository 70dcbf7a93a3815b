import { t } from "../host/i18n";
import { options } from "../host/options";
import { formatDuration } from "../host/time";
import { lightInReserve } from "../lamps/fuel";
import { isHidden } from "../light/secrecy";
import { scenesInPlay } from "../party/location";
import { isInParty } from "../party/members";
import { hasDeserted, isWithParty, partyCarriers, type LocatedLamp } from "./party-lamps";

/** The party, whoever carries a light, and the floor: a lantern there can take the party's oil, even after it has burnt out. */
function carriers(lights: LocatedLamp[]): Actor.Implementation[] {
  const party = partyCarriers({ withHidden: game.user.isGM }).map(({ actor }) => actor);
  const floors = scenesInPlay()
    .flatMap(({ tokens }) => tokens.filter((token) => game.user.isGM || !isHidden(token)))
    .flatMap(({ actor }) => (actor?.type === "floor" && isInParty(actor) ? actor : []));
  return [...new Set([...party, ...floors, ...lights.flatMap(({ lamp }) => lamp.actor ?? [])])];
}

/** When the last light dies: those that burn now burn together, then the spares one after another. */
export function lightForecast(lights: LocatedLamp[]): { headline: string; detail: string } {
  const carried = lights.filter(
    (light) => light.lamp.system.traits.hasHolder && isWithParty(light) && !hasDeserted(light.token),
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
