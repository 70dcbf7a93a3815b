import { plural, t } from "../host/i18n";
import { sceneBackgroundData } from "../host/scene-levels";
import { defineTemplate, escapeEnrichers } from "../host/templates";
import type { CaveDraft } from "../rules/caves/draft";
import type { Exit } from "../rules/caves/key";
import type { RiverExit } from "../rules/caves/river-exits";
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
  key: { exits: string; riverExits: string }[];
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
    key: key.map((cave) => ({
      exits: cave.exits.map(describeExit).join(" "),
      riverExits: cave.riverExits.map(describeRiverExit).join(" "),
    })),
  });
  return { name, pages: [{ name, type: "text", text: { content: escapeEnrichers(content) } }] };
}

function describeExit({ direction, slope, to, meetsRiver }: Exit): string {
  const words = { direction: t(`LAMPBEARER.Host.Direction.${direction}`), to: to ?? "" };
  const exit = t(`LAMPBEARER.Caves.Exit.${to ? slope : "out"}`, words);
  return t(meetsRiver ? "LAMPBEARER.Caves.Exit.meetsRiver" : "LAMPBEARER.Caves.Exit.plain", { exit });
}

function describeRiverExit({ direction, flow, to, sumps, waterfalls }: RiverExit): string {
  const words = {
    direction: t(`LAMPBEARER.Host.Direction.${direction}`),
    flow: t(`LAMPBEARER.Caves.River.${flow}`),
  };
  const exit = to ? t("LAMPBEARER.Caves.River.to", { ...words, to }) : t("LAMPBEARER.Caves.River.out", words);
  const hazards = [
    sumps > 0 && plural("LAMPBEARER.Caves.River.sumps", sumps),
    waterfalls > 0 && plural("LAMPBEARER.Caves.River.waterfalls", waterfalls),
  ]
    .filter(Boolean)
    .join(", ");
  return t(hazards ? "LAMPBEARER.Caves.River.withHazards" : "LAMPBEARER.Caves.Exit.plain", { exit, hazards });
}
