import { t } from "../host/i18n";
import { refuse } from "../host/refusal";
import type { CaveDraft } from "../rules/caves/draft";
import { CAVE_SIZE, isCaveSize, type CavePlan } from "../rules/caves/plan";

export interface NamedDraft extends CaveDraft {
  name: string;
}

export function randomSeed(): string {
  return foundry.utils.randomID(6).toLowerCase();
}

/** Works out a complex without writing anything. The first call loads the generator. */
export async function draftNamedCaves(choices: Partial<CavePlan>): Promise<NamedDraft> {
  const { seed = randomSeed(), size = CAVE_SIZE.normal, river = true } = choices;
  if (!isCaveSize(size)) refuse("LAMPBEARER.Caves.badSize", { ...CAVE_SIZE, size });
  const { draftCaves } = await import("../rules/caves/draft");
  const drafted = draftCaves(
    // A macro may well pass a number.
    { seed: String(seed), size, river },
    {
      epithet: wordList("LAMPBEARER.Caves.Lists.epithet"),
      place: wordList("LAMPBEARER.Caves.Lists.place"),
      always: wordList("LAMPBEARER.Caves.Lists.always"),
      never: wordList("LAMPBEARER.Caves.Lists.never"),
    },
    {
      entrance: t("LAMPBEARER.Caves.Map.entrance"),
      up: t("LAMPBEARER.Caves.Map.up"),
      down: t("LAMPBEARER.Caves.Map.down"),
      sump: t("LAMPBEARER.Caves.Map.sump"),
      waterfall: t("LAMPBEARER.Caves.Map.waterfall"),
      north: t("LAMPBEARER.Caves.Map.north"),
    },
  );
  return { ...drafted, name: t("LAMPBEARER.Caves.name", drafted.lore) };
}

/** A list is one string, so that a translation can have as many entries as it likes. */
function wordList(key: string): string[] {
  return t(key)
    .split("|")
    .map((entry) => entry.trim());
}
