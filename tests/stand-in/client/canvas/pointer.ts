import { crosses } from "../../shared/segments";
import { TextEditor } from "../apps/text-editor";
import { fromUuid } from "../core/uuid";
import { isShut } from "./sources";

const DRAG_THRESHOLD = 5;
const pointOf = ({ clientX: x, clientY: y }) => canvas.canvasCoordinatesFromClient({ x, y });

function destinationOf({ document }, from, to) {
  const snap = (value) =>
    canvas.grid.isGridless ? Math.round(value) : Math.round(value / canvas.grid.size) * canvas.grid.size;
  return { x: snap(document._source.x + to.x - from.x), y: snap(document._source.y + to.y - from.y) };
}

/** Walls stop players, and not the GM. */
async function moveTokens(tokens, from, to) {
  const isStopped = (token) => {
    const [start, end] = [token.document._source, destinationOf(token, from, to)].map((corner) =>
      token.document.getCenterPoint(corner),
    );
    return (
      !game.user.isGM &&
      canvas.scene.walls.some((wall) => isShut(wall, "move") && crosses(start, end, wall.c))
    );
  };
  if (tokens.some(isStopped)) ui.notifications.warn("A wall is in the way.");
  else
    await canvas.scene.updateEmbeddedDocuments(
      "Token",
      tokens.map((token) => ({ _id: token.id, ...destinationOf(token, from, to) })),
    );
}

function dragTokens(token, down) {
  const from = pointOf(down);
  const grabbed = token.control({ releaseOthers: !down.shiftKey && !token.controlled });
  return {
    move(event) {
      if (grabbed) token.ruler._show(destinationOf(token, from, pointOf(event)));
    },
    drop(event) {
      token.ruler.clear();
      if (grabbed) void moveTokens(canvas.tokens.controlled, from, pointOf(event));
    },
    click: () => token.control({ releaseOthers: !down.shiftKey }),
  };
}

function dragMap(token, down) {
  const {
    pivot: { x, y },
    scale,
  } = canvas.stage;
  return {
    move: (event) =>
      canvas.pan({
        x: x - (event.clientX - down.clientX) / scale.x,
        y: y - (event.clientY - down.clientY) / scale.x,
      }),
    click() {
      if (down.button === 0) canvas.tokens.releaseAll();
      else if (token?.control({ releaseOthers: !token.controlled })) void canvas.tokens.hud.bind(token);
    },
  };
}

async function onDrop(event) {
  event.preventDefault();
  const data = { ...TextEditor.getDragEventData(event), ...pointOf(event) };
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor" || !game.user.isGM) return;
  const dropped = await fromUuid(data.uuid);
  const actor = dropped.pack
    ? await Actor.implementation.create(game.actors.fromCompendium(dropped))
    : dropped;
  const token = await actor.getTokenDocument(
    { ...canvas.grid.getTopLeftPoint(data), level: canvas.level?.id },
    { parent: canvas.scene },
  );
  await token.constructor.create(token, { parent: canvas.scene });
}

function hoverAt(event) {
  const token = event.type === "pointerleave" ? undefined : canvas.tokens._at(pointOf(event));
  if (canvas.tokens.hover !== token) canvas.tokens.hover?._setHover(false);
  token?._setHover(true);
}

export function listenToPointer(board) {
  let gesture;
  const on = (type, handler) => board.addEventListener(type, (event) => canvas.ready && handler(event));
  on("pointerdown", (down) => {
    const token = canvas.tokens._at(pointOf(down));
    void canvas.tokens.hud.close();
    board.setPointerCapture(down.pointerId);
    gesture = { down, ...(token && down.button === 0 ? dragTokens(token, down) : dragMap(token, down)) };
  });
  on("pointermove", (event) => {
    Object.assign(canvas.mousePosition, pointOf(event));
    if (!gesture) return hoverAt(event);
    gesture.dragging ||=
      Math.hypot(event.clientX - gesture.down.clientX, event.clientY - gesture.down.clientY) > DRAG_THRESHOLD;
    if (gesture.dragging) gesture.move(event);
    return canvas._requestFrame();
  });
  on("pointerup", (event) => {
    gesture?.[gesture.dragging ? "drop" : "click"]?.(event);
    gesture = undefined;
    canvas._requestFrame();
  });
  on("pointerleave", hoverAt);
  on("dblclick", (event) => {
    const actor = canvas.tokens._at(pointOf(event))?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  on("wheel", ({ deltaY }) => canvas.pan({ scale: canvas.stage.scale.x * (deltaY < 0 ? 1.1 : 1 / 1.1) }));
  on("dragover", (event) => event.preventDefault());
  on("drop", onDrop);
}
