import { requireOwner } from "../host/refusal";
import { viewedSceneLevel } from "../host/scene-levels";
import { isCreature, isLamp, isPhysicalItem } from "../model/document-types";
import { centerOf } from "../model/tokens";
import type { Point } from "../rules/geometry";
import { placeCopyOnFloor } from "./floor";
import { giveItem } from "./give";
import { setDown } from "./set-down";
import { addItem } from "./stacks";

function creatureAt(scene: Scene.Implementation, { x, y }: Point): Actor.Implementation | null {
  const token = scene.tokens.find((each) => {
    const center = centerOf(each);
    const { width, height } = each.getSize();
    const isOver = Math.abs(x - center.x) <= width / 2 && Math.abs(y - center.y) <= height / 2;
    return isOver && isCreature(each.actor) && Boolean(each.object?.visible);
  });
  return token?.actor ?? null;
}

/** An item dropped on a token goes to that creature. Elsewhere its bearer sets it down, or the GM places a copy. */
export async function dropOnMap(scene: Scene.Implementation, uuid: string, point: Point): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!isPhysicalItem(item)) return;
  const receiver = creatureAt(scene, point);
  if (item.actor && !item.pack) return void (await (receiver ? giveItem(item, receiver) : setDown(item)));
  if (receiver) {
    requireOwner(receiver, game.user);
    return void (await addItem(receiver, item.toObject()));
  }
  const fillsOneSpace = !isLamp(item) || item.system.size % 2 === 1;
  const center = fillsOneSpace ? scene.grid.getCenterPoint(point) : scene.grid.getTopLeftPoint(point);
  await placeCopyOnFloor(item, {
    scene,
    center,
    ...viewedSceneLevel(),
    owner: "",
    side: "neutral",
    hidden: false,
  });
}
