import { isActorType } from "../model/document-types";
import type { LightStatus } from "../rules/light/levels";
import { lightResultOf } from "./cache";

const NAME = "lampbearer.badge";
const NIGHT = 0x13100c;
const PIN = 0xf1e6d2;
const COLORS = { illuminated: 0xffc466, dim: 0xe6a862, dark: 0xa9b6d6 };
/** It is drawn at this radius, so that its circles are smooth, and then scaled. */
const RADIUS = 32;
const DISC = 20;
const RADIUS_IN_SPACES = 0.14;

const badges = new WeakMap<Token.Implementation, { graphics: PIXI.Graphics; face: string }>();

/** A full, half or empty disc, so that it reads without colour. Pinned, it sits in a square frame. */
function paint(graphics: PIXI.Graphics, status: LightStatus, pinned: boolean): void {
  const color = COLORS[status];
  graphics.clear().beginFill(NIGHT, 0.92);
  if (pinned) graphics.lineStyle(6, PIN).drawRect(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
  else graphics.drawCircle(0, 0, RADIUS);
  graphics.endFill().lineStyle(0).beginFill(color);
  if (status === "illuminated") graphics.drawCircle(0, 0, DISC);
  if (status === "dim")
    graphics
      .moveTo(0, DISC)
      .arc(0, 0, DISC, Math.PI / 2, (3 * Math.PI) / 2)
      .closePath();
  graphics.endFill().lineStyle(6, color).drawCircle(0, 0, DISC);
}

/** Items on the floor take no modifiers, and a secret token tells a player nothing. */
export function hasBadge({ document }: Token.Implementation): boolean {
  return game.ready && !document.isSecret && !isActorType(document.actor, "floor");
}

function badgeOf(token: Token.Implementation): { graphics: PIXI.Graphics; face: string } {
  const present = badges.get(token);
  // Redrawing a token destroys its children.
  if (present && !present.graphics.destroyed && present.graphics.parent === token) return present;
  const badge = { graphics: token.addChild(new PIXI.Graphics()), face: "" };
  badge.graphics.name = NAME;
  badge.graphics.eventMode = "none";
  badges.set(token, badge);
  return badge;
}

/** Runs on every frame of a move, so it paints only when the face changes. */
export function showBadge(token: Token.Implementation): void {
  const { document } = token;
  const result = hasBadge(token) ? lightResultOf(document) : undefined;
  if (!result && !badges.has(token)) return;
  const badge = badgeOf(token);
  badge.graphics.visible = result !== undefined;
  if (!result) return;
  const pinned = result.reason.kind === "pinned";
  const face = `${result.status} ${pinned}`;
  if (face !== badge.face) paint(badge.graphics, result.status, pinned);
  badge.face = face;
  // The top right: Foundry puts conditions down the left and bars along the edges.
  const radius = (document.parent?.grid.size ?? 0) * RADIUS_IN_SPACES;
  badge.graphics.scale.set(radius / RADIUS);
  badge.graphics.position.set(document.getSize().width - radius, radius);
}
