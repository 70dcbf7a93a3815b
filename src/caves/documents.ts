import { t } from "../host/i18n";
import { sceneBackgroundData } from "../host/scene-levels";
import { defineTemplate, escapeEnrichers } from "../host/templates";
import type { CaveDraft } from "../rules/caves/draft";
import type { Exit } from "../rules/caves/key";
import type { NamedDraft } from "./draft";

/** A dark scene, whole, so that one write makes all of it or none. */
export function caveSceneData(
  draft: NamedDraft,
  playMap: string,
  journal: JournalEntry.Stored,
): Scene.CreateData {
  const { name, width, height, entrance } = draft;
  const link = { entryId: journal.id, pageId: journal.pages.contents[0]?.id };
  return {
    name,
    // Foundry would otherwise show a world's first scene to the players at once.
    active: false,
    width,
    height,
    padding: 0,
    ...sceneBackgroundData(name, playMap, draft.rockColor),
    initial: { ...entrance, scale: 0.5 },
    grid: { type: CONST.GRID_TYPES.SQUARE, size: draft.gridSize, distance: 5, units: "ft", alpha: 0.15 },
    tokenVision: true,
    environment: { darknessLevel: 1, globalLight: { enabled: false } },
    journal: journal.id,
    walls: draft.walls.map(({ c, passable }) =>
      passable ? { c, move: CONST.WALL_MOVEMENT_TYPES.NONE } : { c },
    ),
    notes: [
      {
        ...link,
        ...entrance,
        text: t("LAMPBEARER.Caves.Map.entrance"),
        texture: { src: "systems/lampbearer/icons/cave-entrance.svg" },
        iconSize: 64,
      },
      ...draft.caves.map((middle, index) => ({
        ...link,
        ...middle,
        text: t("LAMPBEARER.Caves.cave", { number: index + 1 }),
        texture: { src: "systems/lampbearer/icons/stalactites.svg" },
      })),
    ],
  };
}

interface JournalContext extends Pick<CaveDraft, "lore" | "plan"> {
  /** The picture's path. */
  sectionMap: string;
  key: { hasRiver: boolean; exits: string }[];
}

const renderJournal = defineTemplate<JournalContext>("caves/journal");

export async function caveJournalData(
  draft: NamedDraft,
  sectionMap: string,
): Promise<JournalEntry.CreateData> {
  const { name, lore, plan, key } = draft;
  const content = await renderJournal({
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
