import { onActingGMArrived } from "../host/acting-gm";
import { onCardButton } from "../host/chat";
import { packUuid, SYSTEM_ID } from "../host/ids";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { postCard } from "../host/post-card";
import { defineTemplate } from "../host/templates";
import { importDemo } from "./import-demo";

async function welcomeOnce(plan: Plan): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  plan.setSetting("welcomed", true);
  await postCard(plan, { template: defineTemplate("demo/welcome"), gm: {} });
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
  onActingGMArrived(() => planAsActingGM(welcomeOnce));
}
