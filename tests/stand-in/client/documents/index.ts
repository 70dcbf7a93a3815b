export { ActiveEffect, Actor, Item } from "./actor";
export { ChatMessage } from "./chat-message";
export { Combat } from "./combat";
export { Combatant } from "./combatant";
export { Adventure, Folder, JournalEntry, JournalEntryPage, Macro, RollTable, TableResult } from "./library";
export {
  AmbientLightDocument,
  DrawingDocument,
  Level,
  NoteDocument,
  TileDocument,
  WallDocument,
} from "./placeables";
export { RegionBehavior, RegionDocument } from "./region";
export { Scene } from "./scene";
export { TokenDocument } from "./token";
export { User } from "./user";
