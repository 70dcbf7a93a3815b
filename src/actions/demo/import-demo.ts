import { documentId, packUuid } from "../../host/ids";
import { refuse, requireGM } from "../../host/refusal";

const SLUG = "undercroft";
// The second click of a double click must find the first one's work.
const queue = new foundry.utils.Semaphore(1);

async function importWhatIsMissing(): Promise<Scene.Implementation> {
  const adventure: unknown = await fromUuid(packUuid("demo", "Adventure", SLUG));
  if (!(adventure instanceof Adventure)) refuse("LAMPBEARER.Welcome.noDemo");
  const content = await adventure.prepareImport({ importFields: ["all"] });
  await adventure.importContent({ ...content, toUpdate: {} });
  return game.scenes.get(documentId(SLUG)) ?? refuse("LAMPBEARER.Welcome.noDemo");
}

/** Brings in the demo dungeon. Whatever of it the world already has is left as it has been played. */
export async function importDemo(): Promise<Scene.Implementation> {
  requireGM(game.user);
  return queue.add(importWhatIsMissing);
}
