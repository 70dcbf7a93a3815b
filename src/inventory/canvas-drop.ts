import { t } from "../host/i18n";
import { notify, requireOwner } from "../host/refusal";
import { sceneLevelOf, viewedSceneLevel } from "../host/scene-levels";
import { isKnownToUser } from "../light/secrecy";
import { isCreature, isLamp, isPerson, isPhysicalItem } from "../model/document-types";
import { centerOf } from "../model/tokens";
import type { Point } from "../rules/geometry";
import { placeCopyOnFloor } from "./floor";
import { giveItem } from "./give";
import { setDown } from "./set-down";
import { addItem } from "./stacks";

/** A friendly monster or a prisoner whom no player runs is an outsider, and stays unknown while unseen. */
function isCompanion(token: TokenDocument.Implementation): boolean {
  const isPlayers = token.isOwner || (isPerson(token.actor) && token.actor.hasPlayerOwner);
  return isPlayers && isKnownToUser(token) && sceneLevelOf(token) === viewedSceneLevel().level;
}

/** Whoever can be seen there, or else a companion in the dark. Anyone else is as good as bare floor. */
function creatureAt(scene: Scene.Implementation, { x, y }: Point): Actor.Implementation | null {
  const there = scene.tokens.filter((each) => {
    const center = centerOf(each);
    const { width, height } = each.getSize();
    return (
      Math.abs(x - center.x) <= width / 2 && Math.abs(y - center.y) <= height / 2 && isCreature(each.actor)
    );
  });
  return (there.find((each) => each.object?.visible) ?? there.find(isCompanion))?.actor ?? null;
}

/** An item dropped on a token goes to that creature. Elsewhere its bearer sets it down, or the GM places a copy. */
export async function dropOnMap(scene: Scene.Implementation, uuid: string, point: Point): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!isPhysicalItem(item)) return;
  const receiver = creatureAt(scene, point);
  if (item.actor && !item.pack) {
    if (receiver === item.actor) return;
    const words = { name: item.actor.name, item: item.name };
    await (receiver ? giveItem(item, receiver) : setDown(item));
    // In the dark there is nothing to show where it went.
    if (!receiver) notify("info", t("LAMPBEARER.Inventory.Dropped.onFloor", words));
    else notify("info", t("LAMPBEARER.Inventory.Dropped.given", words));
    return;
  }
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
