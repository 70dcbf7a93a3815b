import { generateCaves } from "./caves/generate";
import { advanceTurns, undoTurn } from "./delve/turns";
import { importDemo } from "./demo/import-demo";
import { refuse } from "./host/refusal";
import { importMonster } from "./import/import-monster";
import { searchBody } from "./inventory/search-body";
import { pickUp, setDown } from "./inventory/set-down";
import { lightLamp, snuffLamp } from "./lamps/light-and-snuff";
import { lightReportOf } from "./light/report";
import {
  isLamp,
  isPhysicalItem,
  itemsOfType,
  type LampItem,
  type PhysicalItem,
} from "./model/document-types";
import { useItemByName } from "./sheets/hotbar";

// A macro can pass anything, so say what is wrong with it here, before the types are taken on trust.
function asToken(token: unknown): TokenDocument.Implementation {
  return token instanceof TokenDocument ? token : refuse("LAMPBEARER.Light.notAToken");
}

function asLamp(item: unknown): LampItem {
  return isLamp(item) ? item : refuse("LAMPBEARER.Lamps.notALamp");
}

function asPhysicalItem(item: unknown): PhysicalItem {
  return isPhysicalItem(item) ? item : refuse("LAMPBEARER.Inventory.notAThing");
}

function lampsOf(
  token: TokenDocument.Implementation,
): { item: LampItem; burning: boolean; secondsLeft: number }[] {
  return itemsOfType(token.actor, "lamp").map((item) => ({
    item,
    burning: item.system.isBurning(),
    secondsLeft: item.system.secondsLeft(),
  }));
}

/** `game.system.api`, as docs/api.md describes it. */
export const api = {
  lightOf: (token: unknown) => lightReportOf(asToken(token)),
  lampsOf: (token: unknown) => lampsOf(asToken(token)),
  light: async (item: unknown) => lightLamp(asLamp(item)),
  snuff: async (item: unknown) => snuffLamp(asLamp(item)),
  setDown: async (item: unknown) => setDown(asPhysicalItem(item)),
  pickUp: async (token: unknown, item: unknown) => pickUp(asToken(token), asPhysicalItem(item)),
  searchBody: async (searcher: unknown, body: unknown) => searchBody(asToken(searcher), asToken(body)),
  useItem: useItemByName,
  advanceTurns,
  undoTurn,
  importMonster,
  generateCaves,
  importDemo,
};
