import { SYSTEM_ID } from "../host/ids";
import { onWorldChange } from "../host/redraw";
import { registerPartials } from "../host/templates";
import { LampbearerActorSheet } from "./actor-sheet";
import { FloorSheet, MonsterSheet, PersonSheet } from "./actor-sheet-types";
import { onHotbarDrop } from "./hotbar";
import { LampbearerItemSheet } from "./item-sheet";

const PARTIALS = [
  "control",
  "field",
  "stat",
  "lamp",
  "editor",
  "item-row",
  "icon-button",
  "attacks",
  "skills",
];

function openSheets(): (LampbearerActorSheet | LampbearerItemSheet)[] {
  const apps: unknown[] = [...foundry.applications.instances.values()];
  return apps
    .filter((app) => app instanceof LampbearerActorSheet || app instanceof LampbearerItemSheet)
    .filter((sheet) => sheet.rendered);
}

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const standard = { makeDefault: true, label: "LAMPBEARER.Sheets.label" };
  Actors.registerSheet(SYSTEM_ID, PersonSheet, { ...standard, types: ["character", "hireling"] });
  Actors.registerSheet(SYSTEM_ID, MonsterSheet, { ...standard, types: ["monster"] });
  Actors.registerSheet(SYSTEM_ID, FloorSheet, { ...standard, types: ["floor"] });
  Items.registerSheet(SYSTEM_ID, LampbearerItemSheet, standard);
  registerPartials(...PARTIALS.map((name) => `sheets/partials/${name}`));
  onWorldChange(() => Promise.all(openSheets().map((sheet) => sheet.refreshLight())));
  Hooks.on("lampbearer.optionsChanged", () => {
    for (const sheet of openSheets()) void sheet.render();
  });
  Hooks.on("hotbarDrop", onHotbarDrop);
}
