/** The system, with the functions behind its buttons in `globalThis.deeds`, so that a test hears how each ends. */
import "../../../../src/main";
import { checkSurprise } from "../../../../src/combat/surprise/roll";
import { rollObstacle, sendGust } from "../../../../src/delve/hazards";
import { changeTravel } from "../../../../src/delve/pace";
import { setCarried } from "../../../../src/inventory/carry";
import { giveItem } from "../../../../src/inventory/give";
import { addItem } from "../../../../src/inventory/stacks";
import { refill } from "../../../../src/lamps/fuel";
import { lightAnother } from "../../../../src/lamps/light-and-snuff";
import { shatterLantern } from "../../../../src/rolls/fire/shatter";
import { applyCard } from "../../../../src/rolls/harm/hit-points";
import { defaultChoices } from "../../../../src/rolls/plan";
import { makeRoll } from "../../../../src/rolls/roll";
import { changeOptions } from "../../../../src/settings/change-options";

const token = (name) => game.scenes.current.tokens.getName(name);

globalThis.deeds = {
  addItem,
  applyCard,
  changeOptions,
  changeTravel,
  checkSurprise,
  giveItem,
  lightAnother,
  refill,
  rollObstacle,
  sendGust,
  setCarried,
  shatterLantern,
  token,
  item: (bearer, name) => token(bearer).actor.items.getName(name),
  /** Ash's roll, at the centre of a square if one is given. */
  roll(request, at) {
    const { actor } = token("Ash");
    const square = at ? { x: at[0] * 100 + 50, y: at[1] * 100 + 50 } : null;
    return makeRoll(actor, request, { ...defaultChoices(actor), square });
  },
};
