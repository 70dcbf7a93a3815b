import { actorParts, LampbearerActorSheet } from "./actor-sheet";

/** Characters and hirelings. */
export class PersonSheet extends LampbearerActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["lb-creature-sheet"], position: { width: 880, height: 740 } };
  static override PARTS = actorParts("header", "vitals", "tabs", "rolls", "gear", "spells", "notes", "light");
  static override TABS = {
    primary: {
      initial: "rolls",
      labelPrefix: "LAMPBEARER.Sheets.Tab",
      tabs: [
        { id: "rolls", icon: "fa-solid fa-dice-d20" },
        { id: "gear", icon: "fa-solid fa-sack-xmark" },
        { id: "spells", icon: "fa-solid fa-wand-sparkles" },
        { id: "notes", icon: "fa-solid fa-feather" },
      ],
    },
  };
}

export class MonsterSheet extends LampbearerActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["lb-monster-sheet"], position: { width: 820, height: 740 } };
  static override PARTS = actorParts("header", "vitals", "rolls", "gear", "spells", "notes", "light");
}

export class FloorSheet extends LampbearerActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["lb-floor-sheet"], position: { width: 340 } };
  static override PARTS = actorParts("floor");
}
