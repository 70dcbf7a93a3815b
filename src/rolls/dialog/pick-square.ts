import { t } from "../../host/i18n";
import { notify } from "../../host/refusal";
import type { Point } from "../../rules/geometry";

const FLAME = 0xffc466;

/**
 * Lets the user click a square of the map, and gives its centre; null if they press Escape.
 * The click is caught on its way down to the canvas, so that it selects and deselects nothing.
 */
export function pickSquare(): Promise<Point | null> {
  const { scene, app, controls } = canvas;
  if (!scene || !app || !controls) return Promise.resolve(null);
  const radius = scene.grid.size / 2;
  const marker = controls.addChild(new PIXI.Graphics());
  marker.lineStyle(4, FLAME).beginFill(FLAME, 0.25).drawCircle(0, 0, radius).endFill();
  marker.eventMode = "none";
  marker.visible = false;
  notify("info", t("LAMPBEARER.Rolls.Aim.prompt"));

  const squareUnder = (event: PointerEvent): Point | null => {
    if (event.target !== app.view) return null;
    const point = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    const { x, y } = scene.grid.getCenterPoint(point);
    return { x, y };
  };

  return new Promise((resolve) => {
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    const tearDown = Hooks.on("canvasTearDown", () => finish(null));

    function finish(square: Point | null, event?: Event): void {
      event?.stopPropagation();
      listening.abort();
      Hooks.off("canvasTearDown", tearDown);
      marker.destroy();
      resolve(square);
    }

    const follow = (event: PointerEvent): void => {
      const square = squareUnder(event);
      marker.visible = square !== null;
      if (square) marker.position.set(square.x, square.y);
    };
    const choose = (event: PointerEvent): void => {
      const square = squareUnder(event);
      if (square && event.button === 0) finish(square, event);
    };
    const cancel = (event: KeyboardEvent): void => {
      if (event.key === "Escape") finish(null, event);
    };
    window.addEventListener("pointermove", follow, early);
    window.addEventListener("pointerdown", choose, early);
    window.addEventListener("keydown", cancel, early);
  });
}
