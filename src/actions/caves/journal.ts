import { render } from "../../host/chat";
import { t } from "../../host/i18n";
import { escapeEnrichers } from "../../host/literal";
import type { Exit } from "../../rules/caves/key";
import type { NamedDraft } from "./draft";

export async function caveJournalData(
  draft: NamedDraft,
  sectionMap: string,
): Promise<JournalEntry.CreateData> {
  const { name, lore, plan, key } = draft;
  const content = await render("caves/journal", {
    lore,
    plan,
    sectionMap,
    key: key.map((cave) => ({ ...cave, exits: cave.exits.map(describeExit).join(" ") })),
  });
  return { name, pages: [{ name, type: "text", text: { content: escapeEnrichers(content) } }] };
}

function describeExit({ direction, slope, to }: Exit): string {
  const words = { direction: t(`LAMPBEARER.Caves.Direction.${direction}`) };
  return to ? t(`LAMPBEARER.Caves.Exit.${slope}`, { ...words, to }) : t("LAMPBEARER.Caves.Exit.out", words);
}
