import { refuse, requireGM } from "../host/refusal";
import type { CavePlan } from "../rules/caves/plan";
import { caveJournalData, caveSceneData } from "./documents";
import { draftNamedCaves } from "./draft";
import { savePicture } from "./pictures";

/** Picture pixels to a scene pixel. */
const DETAIL = { playMap: 0.7, sectionMap: 0.25 };
/** Many graphics cards take no wider texture. */
const WIDEST_PICTURE = 8192;

/** Makes a scene and its journal, or neither. */
export async function generateCaves(choices: Partial<CavePlan> = {}): Promise<Scene.Implementation> {
  requireGM(game.user);
  const caves = await draftNamedCaves(choices);
  const widthAt = (detail: number): number => Math.min(WIDEST_PICTURE, Math.round(caves.width * detail));
  const playMap = await savePicture(caves.playMap, widthAt(DETAIL.playMap), "map");
  const sectionMap = await savePicture(caves.sectionMap, widthAt(DETAIL.sectionMap), "sections");

  const journal = await JournalEntry.implementation.create(await caveJournalData(caves, sectionMap));
  if (!journal) refuse("LAMPBEARER.Caves.notCreated");
  try {
    const scene = await Scene.implementation.create(caveSceneData(caves, playMap, journal));
    return scene ?? refuse("LAMPBEARER.Caves.notCreated");
  } catch (error) {
    await journal.delete();
    throw error;
  }
}
