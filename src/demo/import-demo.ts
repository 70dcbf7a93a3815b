import { documentId, packUuid, SYSTEM_ID } from "../host/ids";
import { withImportLock } from "../host/locks";
import { refuse, requireGM } from "../host/refusal";
import { hasBackground, sceneBackgroundData } from "../host/scene-levels";

const SLUG = "undercroft";

async function importWhatIsMissing(): Promise<Scene.Implementation> {
  const adventure: unknown = await fromUuid(packUuid("demo", "Adventure", SLUG));
  if (!(adventure instanceof Adventure)) refuse("LAMPBEARER.Demo.noDemo");
  const { toCreate } = await adventure.prepareImport({ importFields: ["all"] });
  // Foundry's progress bar counts up to this.
  const documentCount = Object.values(toCreate).flat().length;
  if (documentCount > 0) await adventure.importContent({ toCreate, toUpdate: {}, documentCount });
  return game.scenes.get(documentId(SLUG)) ?? refuse("LAMPBEARER.Demo.noDemo");
}

/** Brings in the demo dungeon. Whatever of it the world already has is left as it has been played. */
export async function importDemo(): Promise<Scene.Implementation> {
  requireGM(game.user);
  return withImportLock(importWhatIsMissing);
}

/** The demo is stored as v13 has it, and v14 is not known to move the map of an Adventure's scene to a level. */
export async function restoreDemoMap(scene: Scene.Implementation): Promise<void> {
  if (scene.id !== documentId(SLUG) || scene.pack || hasBackground(scene)) return;
  await scene.update(sceneBackgroundData(scene.name, `systems/${SYSTEM_ID}/maps/${SLUG}.svg`, "#000000"));
}
