import { options } from "../host/options";
import { isOnSceneLevelOf } from "../host/token-level";
import { centerOf, feetApart } from "./tokens";

const OPEN_DOOR = 1;

/** The walls and shut doors on a token's level that stop movement. */
export function movementWallsOf(token: TokenDocument.Implementation): WallDocument.Implementation[] {
  return (token.parent?.walls.contents ?? []).filter(
    (wall) => wall.move !== 0 && wall.ds !== OPEN_DOOR && isOnSceneLevelOf(token, wall),
  );
}

function isWalledOff(a: TokenDocument.Implementation, b: TokenDocument.Implementation): boolean {
  const [from, to] = [centerOf(a), centerOf(b)];
  return movementWallsOf(a).some((wall) => {
    const [x0, y0, x1, y1] = wall.c;
    return foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });
  });
}

/** Near enough to touch, with no wall or shut door between. */
export function isWithinReach(a: TokenDocument.Implementation, b: TokenDocument.Implementation): boolean {
  return feetApart(a, b) <= options().reach && !isWalledOff(a, b);
}

/** The other tokens that one can touch, leaving out the hidden. */
export function tokensWithinReach(token: TokenDocument.Implementation): TokenDocument.Implementation[] {
  return (token.parent?.tokens.contents ?? []).filter(
    (other) => other !== token && !other.hidden && isWithinReach(token, other),
  );
}
