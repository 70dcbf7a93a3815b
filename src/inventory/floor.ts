import { t } from "../host/i18n";
import { documentId } from "../host/ids";
import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { uuidOf } from "../host/plan/steps";
import { notify, refuse, requireGM } from "../host/refusal";
import { sceneLevelData, sceneLevelOf } from "../host/scene-levels";
import { worldTime } from "../host/time";
import { everyToken } from "../host/world";
import { isLamp, isPhysicalItem } from "../model/document-types";
import { centerOf, sideOf } from "../model/tokens";
import type { Point } from "../rules/geometry";
import type { Side } from "../rules/model/creature";

const FLOOR_ACTOR_ID = documentId("floor");
const UNDER_CREATURES = -1000;
const SMALL_ITEM_SCALE = 0.6;
/** A player can type any size on their own lamp. */
const MAX_SPACES_ACROSS = 10;

/** Where an item is put on the floor, and who owns it there. */
interface FloorPosition {
  scene: Scene.Implementation;
  center: Point;
  level: string | null;
  elevation: number;
  /** An actor's uuid, or blank. */
  owner: string;
  side: Side;
  hidden: boolean;
  /** The id of the token whose being hidden hides it. */
  hiddenWith?: string | null;
}

/** At a token's feet. */
export function floorPositionOf(token: TokenDocument.Implementation): FloorPosition {
  return {
    scene: token.parent ?? refuse("LAMPBEARER.Inventory.noToken", { name: token.name }),
    center: centerOf(token),
    level: sceneLevelOf(token),
    elevation: token._source.elevation,
    owner: token.actor?.uuid ?? "",
    side: sideOf(token),
    hidden: token.hidden,
    hiddenWith: token.id,
  };
}

function ensureFloorActor(plan: Plan): void {
  const isPlanned = plan.steps.some(({ write }) => uuidOf(write) === `Actor.${FLOOR_ACTOR_ID}`);
  if (isPlanned || game.actors.has(FLOOR_ACTOR_ID)) return;
  const img = "systems/lampbearer/icons/stone-path.svg";
  plan.create("Actor", null, { type: "floor", name: t("TYPES.Actor.floor"), img }, FLOOR_ACTOR_ID);
}

/** Makes a floor token that holds one item. Gives the uuid that the token will have. */
export function placeOnFloor(plan: Plan, data: Item.CreateData, position: FloorPosition): string {
  ensureFloorActor(plan);
  const id = foundry.utils.randomID();
  const item: unknown = new Item.implementation({ ...foundry.utils.deepClone(data), _id: id });
  if (!isPhysicalItem(item)) refuse("LAMPBEARER.Inventory.immovable", { item: data.name });
  const size = isLamp(item) ? Math.min(item.system.size, MAX_SPACES_ACROSS) : 1;
  const scale = size === 1 ? SMALL_ITEM_SCALE : 1;
  const { scene, center, owner, side, elevation, hiddenWith = null } = position;
  const token = plan.create("Token", scene, {
    name: item.name,
    actorId: FLOOR_ACTOR_ID,
    actorLink: false,
    delta: { name: item.name, img: item.img, system: { owner, side }, items: [item.toObject()] },
    texture: { src: item.img, scaleX: scale, scaleY: scale },
    disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    x: Math.round(center.x - (size * scene.grid.sizeX) / 2),
    y: Math.round(center.y - (size * scene.grid.sizeY) / 2),
    width: size,
    height: size,
    sort: UNDER_CREATURES,
    elevation,
    hidden: position.hidden,
    flags: { lampbearer: { hiddenWith: position.hidden ? hiddenWith : null } },
    ...sceneLevelData(position.level),
  });
  // No working package is known to create a token and its items in one call. If that took, this step is done already.
  plan.add({
    kind: "create",
    type: "Item",
    parent: `${token}.Actor.${FLOOR_ACTOR_ID}`,
    data: { ...item.toObject(), _id: id },
  });
  return token;
}

/** What was set down by a hidden token is revealed with it. */
export function revealWithBearers(plan: Plan, tokens: TokenDocument.Implementation[]): void {
  for (const token of tokens) {
    const hiddenWith = token.flags.lampbearer?.hiddenWith;
    const bearer = hiddenWith && token.parent?.tokens.get(hiddenWith);
    if (bearer && !bearer.hidden)
      plan.update(token, { hidden: false, flags: { lampbearer: { hiddenWith: null } } });
  }
}

/** Every item on every floor is stored as a change to this one actor. */
export function allowFloorActorDeletion(actor: Actor.Implementation): boolean {
  const isNeeded = actor.id === FLOOR_ACTOR_ID && everyToken().some(({ actorId }) => actorId === actor.id);
  if (isNeeded) notify("warn", t("LAMPBEARER.Inventory.floorInUse", { name: actor.name }));
  return !isNeeded;
}

/** The GM furnishes a room with a copy of an item. A lamp is placed burning and tended. */
export async function placeCopyOnFloor(item: Item.Implementation, position: FloorPosition): Promise<void> {
  requireGM(game.user);
  const data = item.toObject();
  const now = worldTime();
  const burning = isLamp(item) ? { quantity: 1, lit: true, litAt: now, hadAt: now, tended: true } : {};
  await planAsUser((plan) =>
    placeOnFloor(plan, { ...data, system: { ...data.system, ...burning } }, position),
  );
}
