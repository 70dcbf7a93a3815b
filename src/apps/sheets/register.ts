import { templatePath } from "../../host/chat";
import { SYSTEM_ID } from "../../host/ids";
import { FloorSheet, MonsterSheet, PersonSheet } from "./actor-sheets";
import { LampbearerItemSheet } from "./item-sheet";
import { keepSheetsLive } from "./live";

const PARTIALS = ["control", "field", "stat", "lamp", "prose", "thing", "icon-button", "attacks", "skills"];

export function register(): void {
  const { Actors, Items } = foundry.documents.collections;
  const standard = { makeDefault: true, label: "LAMPBEARER.Sheet.label" };
  Actors.registerSheet(SYSTEM_ID, PersonSheet, { ...standard, types: ["character", "hireling"] });
  Actors.registerSheet(SYSTEM_ID, MonsterSheet, { ...standard, types: ["monster"] });
  Actors.registerSheet(SYSTEM_ID, FloorSheet, { ...standard, types: ["floor"] });
  Items.registerSheet(SYSTEM_ID, LampbearerItemSheet, standard);
  void foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(
      PARTIALS.map((name) => [`lampbearer.${name}`, templatePath(`sheets/partials/${name}`)]),
    ),
  );
  keepSheetsLive();
}
