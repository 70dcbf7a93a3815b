import type { SourceInput } from "./input";
import type { LightResult } from "./result";

interface Localizer {
  t: (key: string, words?: Record<string, string | number>) => string;
  /** What the reader may call a token. */
  nameOf: (tokenId: string) => string;
}

const MAX_SPELLED_OUT = 6;

function nameOfSource({ lamp, tokenId }: SourceInput, { t, nameOf }: Localizer): string {
  if (tokenId === null) return t("LAMPBEARER.Light.Source.ambient");
  if (!lamp) return t("LAMPBEARER.Light.Source.handSet", { name: nameOf(tokenId) });
  const words = { lamp: t(`LAMPBEARER.Lamps.KindInText.${lamp.kind}`), name: nameOf(tokenId) };
  return t(lamp.onFloor ? "LAMPBEARER.Light.Source.onFloor" : "LAMPBEARER.Light.Source.carried", words);
}

function causeOf({ reason, status, level }: LightResult, localizer: Localizer): string {
  const { t, nameOf } = localizer;
  switch (reason.kind) {
    case "pinned":
    case "blinded":
    case "darkness":
      return t(`LAMPBEARER.Light.Reason.${reason.kind}`);
    case "ambient":
      if (level === "void") return t("LAMPBEARER.Light.Reason.void");
      if (level === "pitch") return t("LAMPBEARER.Light.Ambient.nothing");
      return t(`LAMPBEARER.Light.Ambient.${reason.ambient.from}`, {
        level: t(`LAMPBEARER.Light.Level.${level}`),
      });
    case "lit":
      return t(`LAMPBEARER.Light.Lit.${status}`, { source: nameOfSource(reason.source, localizer) });
    case "brightPlacesTaken":
    case "crowdedOut": {
      const count = reason.takenBy.length;
      const form = count > 1 ? "other" : count === 1 ? "one" : "none";
      const words = {
        lamp: t(`LAMPBEARER.Lamps.KindInText.${reason.source.lamp?.kind}`),
        count: count > 1 && count <= MAX_SPELLED_OUT ? t(`LAMPBEARER.Light.Count.${count}`) : count,
        names: reason.takenBy.map(nameOf).sort().join(", "),
      };
      return reason.kind === "crowdedOut"
        ? t(`LAMPBEARER.Light.CrowdedOut.${form}`, words)
        : t(`LAMPBEARER.Light.BrightPlacesTaken.${form}`, words);
    }
  }
}

/** "Dim: the lantern's two bright places are taken (Ada, Bram)". */
export function explainStatus(result: LightResult, localizer: Localizer): string {
  return localizer.t("LAMPBEARER.Light.explained", {
    status: localizer.t(`LAMPBEARER.Light.Status.${result.status}`),
    cause: causeOf(result, localizer),
  });
}
