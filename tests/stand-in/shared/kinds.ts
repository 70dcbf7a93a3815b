/** The name of each top-level document's collection. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
};

/** The documents that each kind holds, and the field that holds them. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: {
    Level: "levels",
    Token: "tokens",
    Wall: "walls",
    AmbientLight: "lights",
    Region: "regions",
    Note: "notes",
    Drawing: "drawings",
    Tile: "tiles",
  },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export const BUILDS = { 13: "13.351", 14: "14.369" };
