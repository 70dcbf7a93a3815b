import { TokenRuler } from "./canvas/ruler";
import { Token } from "./canvas/token";
import { generation, v13, v14 } from "./core/generation";
import { Roll } from "./core/roll";
import { strict } from "./core/strict";
import * as documents from "./documents";
import { VISIBILITY } from "./documents/chat-message";
import { OWNERSHIP } from "./documents/ownership";
import { AdjustDarknessLevelRegionBehaviorType } from "./documents/region";
import { ROLES } from "./documents/user";
import { ChatLog } from "./table/chat-log";
import { CombatTracker } from "./table/combat-tracker";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./table/directories";
import { Hotbar } from "./table/hotbar";
import { Players } from "./table/players";
import { AdventureImporter, JournalEntrySheet, RollTableSheet } from "./table/reading-sheets";
import { SceneControls } from "./table/scene-controls";
import { Settings } from "./table/settings";
import { Sidebar } from "./table/sidebar";
import { TokenHUD } from "./table/token-hud";

export const CONST = strict("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: ROLES,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
});

const modes = Object.fromEntries(VISIBILITY.modes.map((mode) => [mode, { label: mode }]));
const sheet = (cls) => ({ sheetClasses: { base: { core: { cls } } } });
const movement = (factor, teleport = false) => ({ teleport, getCostFunction: () => (cost) => cost * factor });

const EXTRAS = {
  Adventure: sheet(AdventureImporter),
  ChatMessage: v14({ modes }),
  Combat: { initiative: { formula: null, decimals: 2 } },
  JournalEntry: sheet(JournalEntrySheet),
  RegionBehavior: { dataModels: { adjustDarknessLevel: AdjustDarknessLevelRegionBehaviorType } },
  RollTable: sheet(RollTableSheet),
  Token: {
    objectClass: Token,
    rulerClass: TokenRuler,
    hudClass: TokenHUD,
    movement: {
      defaultAction: "walk",
      actions: {
        walk: movement(1),
        fly: movement(1),
        swim: movement(1),
        burrow: movement(1),
        crawl: movement(2),
        climb: movement(2),
        jump: movement(2),
        blink: movement(1, true),
        displace: movement(0, true),
      },
    },
  },
};

const documentConfig = (documentClass) => {
  const name = documentClass.documentName;
  return [
    name,
    strict(`CONFIG.${name}`, {
      documentClass,
      dataModels: {},
      sheetClasses: {},
      typeIcons: {},
      typeLabels: {},
      trackableAttributes: {},
      ...EXTRAS[name],
    }),
  ];
};

const status = (id, name, icon) => ({ id, name, img: `icons/svg/${icon}.svg` });

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(
    Object.values(documents)
      .filter(({ documentName }) => documentName !== "Level" || generation === 14)
      .map(documentConfig),
  ),
  Canvas: strict("CONFIG.Canvas", {
    visionModes: {
      basic: { vision: { defaults: {} } },
      darkvision: { vision: { defaults: { attenuation: 0, contrast: 0, saturation: -1, brightness: 0 } } },
    },
  }),
  Dice: strict("CONFIG.Dice", { rolls: [Roll], ...v13({ rollModes: modes }) }),
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  statusEffects: [
    status("dead", "Dead", "skull"),
    status("unconscious", "Unconscious", "unconscious"),
    status("sleep", "Asleep", "sleep"),
    status("prone", "Prone", "falling"),
    status("blind", "Blind", "blind"),
    status("burning", "Burning", "fire"),
    status("invisible", "Invisible", "invisible"),
  ],
  time: { roundTime: 0, turnTime: 0 },
  ui: {
    sidebar: Sidebar,
    chat: ChatLog,
    combat: CombatTracker,
    scenes: SceneDirectory,
    actors: ActorDirectory,
    items: ItemDirectory,
    journal: JournalDirectory,
    tables: RollTableDirectory,
    compendium: CompendiumDirectory,
    settings: Settings,
    controls: SceneControls,
    hotbar: Hotbar,
    players: Players,
  },
});
