import { pairs } from "../documents/region";
import { isShut, onViewedLevel } from "./sources";

export const backgroundOf = (scene) => (scene.levels ? canvas.level?.background.src : scene.background.src);

export function tracePolygon(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
}

function paintDrawing(pen, drawing) {
  const {
    x,
    y,
    shape: { type, width, height, points },
  } = drawing;
  pen.beginPath();
  if (type === "p") for (const [dx, dy] of pairs(points)) pen.lineTo(x + dx, y + dy);
  else if (type === "e") pen.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else pen.rect(x, y, width, height);
  if (drawing.fillType)
    Object.assign(pen, { fillStyle: drawing.fillColor.css, globalAlpha: drawing.fillAlpha }).fill();
  if (drawing.strokeWidth)
    Object.assign(pen, {
      strokeStyle: drawing.strokeColor.css,
      globalAlpha: drawing.strokeAlpha,
      lineWidth: drawing.strokeWidth,
    }).stroke();
  Object.assign(pen, {
    fillStyle: drawing.textColor.css,
    globalAlpha: drawing.textAlpha,
    font: `${drawing.fontSize}px sans-serif`,
    textAlign: "center",
  });
  pen.fillText(drawing.text, x + width / 2, y + height / 2);
  pen.globalAlpha = 1;
}

function paintGrid(pen, { dimensions: { sceneRect: area, size }, grid }) {
  pen.beginPath();
  for (let x = area.left; x <= area.right; x += size) pen.rect(x, area.top, 0, area.height);
  for (let y = area.top; y <= area.bottom; y += size) pen.rect(area.left, y, area.width, 0);
  Object.assign(pen, { strokeStyle: grid.color, globalAlpha: grid.alpha, lineWidth: size / 50 }).stroke();
  pen.globalAlpha = 1;
}

/** Foundry draws no walls, but a scene with no art is unreadable without them. */
function paintWalls(pen, scene) {
  const kinds = Object.groupBy(
    scene.walls.filter((wall) => isShut(wall, "move") || isShut(wall, "light")),
    ({ door }) => (door === 1 ? "#c98a4b" : "#f4efe4"),
  );
  for (const [strokeStyle, walls] of Object.entries(kinds)) {
    if (backgroundOf(scene) && walls[0].door !== 1) continue;
    pen.beginPath();
    for (const { c } of walls) {
      pen.moveTo(c[0], c[1]);
      pen.lineTo(c[2], c[3]);
    }
    Object.assign(pen, { strokeStyle, lineWidth: scene.grid.size / 10, lineCap: "round" }).stroke();
  }
}

/** Everything that lies under the light. `images` holds the scene's loaded art by path. */
export function paintMap(pen, scene, images) {
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const shown = (documents) =>
    documents.filter((one) => onViewedLevel(one) && !one.hidden).sort((a, b) => a.sort - b.sort);
  const paintImage = (src, ...area) => images.get(src) && pen.drawImage(images.get(src), ...area);
  Object.assign(pen, { fillStyle: "#968f83" }).fillRect(x, y, width, height);
  paintImage(backgroundOf(scene), x, y, width, height);
  for (const tile of shown(scene.tiles))
    paintImage(tile.texture.src, tile.x, tile.y, tile.width, tile.height);
  for (const drawing of shown(scene.drawings)) paintDrawing(pen, drawing);
  if (scene.grid.isSquare) paintGrid(pen, scene);
  paintWalls(pen, scene);
}
