import { t } from "../host/i18n";
import { documentId } from "../host/ids";
import { withRequestLock } from "../host/locks";
import { notify, refuse, requireGM } from "../host/refusal";
import { sceneLevelData, sceneLevelOf } from "../host/scene-levels";
import { worldTime } from "../host/time";
import { everyToken } from "../host/world";
import { isLamp, isPhysicalItem, physicalItemsOf, type PhysicalItem } from "../model/document-types";
import { centerOf, sideOf } from "../model/tokens";
import { isHidden } from "../party/secrecy";
import type { Point } from "../rules/geometry";
import type { Side } from "../rules/model/creature";
import { moveItem } from "./move";

const FLOOR_ACTOR_ID = documentId("floor");
const UNDER_CREATURES = -1000;
const SMALL_THING_SCALE = 0.6;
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
    hidden: isHidden(token),
  };
}

async function ensureFloorActor(): Promise<void> {
  if (game.actors.has(FLOOR_ACTOR_ID)) return;
  const img = "systems/lampbearer/icons/stone-path.svg";
  await Actor.implementation.create(
    { _id: FLOOR_ACTOR_ID, type: "floor", name: t("TYPES.Actor.floor"), img },
    { keepId: true },
  );
}

/** Makes a floor token that holds one item, and returns the item; its token is `actor.token`. For a GM's tab. */
export async function placeOnFloor(data: Item.CreateData, position: FloorPosition): Promise<PhysicalItem> {
  await ensureFloorActor();
  const item: unknown = new Item.implementation({
    ...foundry.utils.deepClone(data),
    _id: foundry.utils.randomID(),
  });
  if (!isPhysicalItem(item)) refuse("LAMPBEARER.Inventory.immovable", { item: data.name });
  const size = isLamp(item) ? Math.min(item.system.size, MAX_SPACES_ACROSS) : 1;
  const scale = size === 1 ? SMALL_THING_SCALE : 1;
  const { scene, center, owner, side, elevation, hidden } = position;
  const [token] =
    (await scene.createEmbeddedDocuments("Token", [
      {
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
        hidden,
        ...sceneLevelData(position.level),
      },
    ])) ?? [];
  const floor = token?.actor ?? null;
  // No working package is known to create a token and its items in one call, so check that it took.
  if (floor?.items.size === 0) await floor.createEmbeddedDocuments("Item", [item.toObject()]);
  const [placed] = physicalItemsOf(floor);
  if (!placed) throw new Error(`${item.name} could not be put on the floor.`);
  return placed;
}

/** Moves a whole stack to the floor, burning if it was. For a GM's tab. */
export function moveToFloor(item: PhysicalItem, position: FloorPosition): Promise<PhysicalItem> {
  return moveItem(item, { quantity: item.system.quantity }, (data) => placeOnFloor(data, position));
}

/** Every item on every floor is stored as a change to this one actor. */
export function keepFloorActor(actor: Actor.Implementation): boolean {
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
  await withRequestLock(() => placeOnFloor({ ...data, system: { ...data.system, ...burning } }, position));
}
