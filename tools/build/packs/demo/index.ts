import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { documentId } from "../../../../src/host/ids";
import { DIST } from "../../paths";
import { folderDocument, STATS, uuidOf, type Document } from "../documents";
import { journalDocument } from "../journal";
import { html } from "../text";
import { castOf, type Libraries } from "./cast";
import { drawKey, drawMap } from "./map";
import { readPlan, type Plan } from "./plan";
import { DEMO_SLUG, MAPS, sceneDocument } from "./scene";

function writeArt(plan: Plan): void {
  const folder = join(DIST, "maps");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${DEMO_SLUG}.svg`), drawMap(plan));
  for (const index of Object.keys(plan.rooms).keys()) {
    writeFileSync(join(folder, `key-${index + 1}.svg`), drawKey(index + 1));
  }
}

/** Its links lead to the imported pages and actors, and to the compendiums for everything else. */
function keyOf(plan: Plan, actors: Document[]): Document {
  const resolve = (reference: string): string => {
    const [pack, slug = ""] = reference.split(":");
    const id = documentId(slug);
    if (pack === "room") return `JournalEntry.${documentId(DEMO_SLUG)}.JournalEntryPage.${id}`;
    return pack === "monsters" && actors.some(({ _id }) => _id === id) ? `Actor.${id}` : uuidOf(reference);
  };
  return journalDocument(DEMO_SLUG, plan.name, [
    { slug: "introduction", name: "Introduction", content: html(plan.introduction, resolve) },
    ...Object.entries(plan.rooms).map(([slug, room], index) => ({
      slug,
      name: `${index + 1}. ${room.name}`,
      content: html(room.text, resolve),
    })),
  ]);
}

/** Draws the demo's map into the build, and returns its Adventure. */
export function buildDemo(libraries: Libraries): Document {
  const plan = readPlan();
  writeArt(plan);
  const { party, others, tokens } = castOf(plan, libraries);
  const partyFolder = folderDocument("The party", "Actor");
  const othersFolder = folderDocument(plan.name, "Actor");
  return {
    _id: documentId(DEMO_SLUG),
    name: plan.name,
    img: `${MAPS}/${DEMO_SLUG}.svg`,
    caption: html(plan.caption),
    description: html(plan.text),
    folders: [partyFolder, othersFolder],
    actors: [
      ...party.map((actor) => ({ ...actor, folder: partyFolder._id })),
      ...others.map((actor) => ({ ...actor, folder: othersFolder._id })),
    ],
    scenes: [sceneDocument(plan, tokens)],
    journal: [keyOf(plan, others)],
    _stats: STATS,
  };
}
