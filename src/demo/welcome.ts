import { asActingGM } from "../host/acting-gm";
import { onCardButton, postCard } from "../host/chat";
import { packUuid, SYSTEM_ID } from "../host/ids";
import { defineTemplate } from "../host/templates";
import { importDemo } from "./import-demo";

async function welcomeOnce(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  await postCard({ template: defineTemplate("demo/welcome"), context: {}, audience: "gm" });
}

async function openDemo(): Promise<void> {
  const scene = await importDemo();
  // Foundry may be showing a world's first scene already, and complains if asked again while it loads.
  if (!scene.isView) await scene.view();
  await scene.journal?.sheet?.render(true);
}

async function openJournal({ dataset }: HTMLElement): Promise<void> {
  const journal: unknown = await fromUuid(packUuid("manual", "JournalEntry", dataset.journal ?? ""));
  if (journal instanceof JournalEntry) await journal.sheet?.render(true);
}

export function offerWelcome(): void {
  game.settings.register(SYSTEM_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  onCardButton("openDemo", openDemo, () => game.user.isGM);
  onCardButton("openJournal", openJournal);
  Hooks.once("ready", () => void asActingGM(welcomeOnce));
}
