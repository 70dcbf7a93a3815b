import { options } from "../host/options";
import { speedOf } from "../inventory/load";
import { creatureInLight } from "../light/creature-light";
import { isCreature } from "../model/document-types";
import { combatantsInStartedCombats, sideOf } from "../model/tokens";
import { delveState } from "../party/delve-state";
import { paceNeeded, safeSpeedDivisor } from "../rules/party/pace";
import { movesBlind } from "../rules/party/time-in-dark";
import { pixelsPerFoot } from "../rules/units";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

// Blue, amber and red stay apart for the colour-blind.
const PACE_COLORS = { safe: 0x6fc3ff, full: 0xffc466, running: 0xff5544 };

/** The colour of the pace that a blind mover needs to get this far. Only its owners learn that it is blind. */
function paceColor(token: TokenDocument.Implementation, waypoint: Waypoint): { color?: number } {
  const { actor, parent: scene } = token;
  if (!scene || !token.isOwner || !isCreature(actor) || waypoint.actionConfig.teleport) return {};
  if (!movesBlind(creatureInLight(actor, token))) return {};
  const { grid } = scene;
  const feet = ((waypoint.measurement.cost / grid.distance) * grid.size) / pixelsPerFoot(grid);
  const rough = sideOf(token) === "friendly" && delveState().going.rough;
  const divisor = safeSpeedDivisor({ rough }, options().harsh);
  const inCombat = combatantsInStartedCombats().some((each) => each.token === token);
  return { color: PACE_COLORS[paceNeeded(feet, speedOf(actor), divisor, inCombat)] };
}

export class PaceRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  protected override _getSegmentStyle(waypoint: Waypoint): foundry.canvas.interaction.Ruler.SegmentStyle {
    return { ...super._getSegmentStyle(waypoint), ...paceColor(this.token.document, waypoint) };
  }

  protected override _getGridHighlightStyle(
    waypoint: Waypoint,
    offset: foundry.grid.BaseGrid.Offset3D,
  ): foundry.canvas.placeables.tokens.TokenRuler.GridHighlightStyle {
    return { ...super._getGridHighlightStyle(waypoint, offset), ...paceColor(this.token.document, waypoint) };
  }
}
