export { ActiveEffect } from "./active-effect";
export { Actor } from "./actor";
export { ChatMessage } from "./chat-message";
export { Combat } from "./combat";
export { Combatant } from "./combatant";
export { Adventure } from "./adventure";
export { Folder } from "./folder";
export { Item } from "./item";
export { JournalEntry, JournalEntryPage } from "./journal";
export { Macro } from "./macro";
export { RollTable, TableResult } from "./roll-table";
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
