/** In Foundry a region says what is inside it. A file cannot, so the survey works it out from the shapes. */
import * as v from "valibot";
import { RADIANS_PER_DEGREE, seenFrom, type Point } from "../rules/geometry";

const size = v.nullish(v.number());

export const Shape = v.looseObject({
  type: v.string(),
  hole: v.nullish(v.boolean()),
  x: size,
  y: size,
  rotation: size,
  width: size,
  height: size,
  anchorX: size,
  anchorY: size,
  radius: size,
  radiusX: size,
  radiusY: size,
  points: v.nullish(v.array(v.number())),
});
type Shape = v.InferOutput<typeof Shape>;

const originOf = (shape: Shape): Point => ({ x: shape.x ?? 0, y: shape.y ?? 0 });

function inRectangle(shape: Shape, point: Point): boolean {
  const [width, height, pivot] = [shape.width ?? 0, shape.height ?? 0, originOf(shape)];
  // With an anchor (v14) it turns about x and y; without, x and y are its corner and it turns about its middle.
  if (typeof shape.anchorX !== "number")
    Object.assign(pivot, { x: pivot.x + width / 2, y: pivot.y + height / 2 });
  const seen = seenFrom(pivot, (shape.rotation ?? 0) * RADIANS_PER_DEGREE, point);
  const [x, y] = [seen.x + width * (shape.anchorX ?? 0.5), seen.y + height * (shape.anchorY ?? 0.5)];
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

function inEllipse(shape: Shape, point: Point): boolean {
  const { x, y } = seenFrom(originOf(shape), (shape.rotation ?? 0) * RADIANS_PER_DEGREE, point);
  return Math.hypot(x / (shape.radiusX ?? shape.radius ?? 0), y / (shape.radiusY ?? shape.radius ?? 0)) <= 1;
}

function inPolygon({ points }: Shape, { x, y }: Point): boolean {
  const at = (index: number): number => points?.at(index) ?? 0;
  let inside = false;
  for (let index = 0; index < (points?.length ?? 0); index += 2) {
    const [x0, y0, x1, y1] = [at(index - 2), at(index - 1), at(index), at(index + 1)];
    if (y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)) inside = !inside;
  }
  return inside;
}

const TESTS = new Map([
  ["rectangle", inRectangle],
  ["circle", inEllipse],
  ["ellipse", inEllipse],
  ["polygon", inPolygon],
]);

export function isKnownShape(shape: Shape): boolean {
  return TESTS.has(shape.type);
}

/** Shapes are laid down in order, and a hole cuts those before it. */
export function isInside(shapes: readonly Shape[], point: Point): boolean {
  const topmost = shapes.findLast((shape) => TESTS.get(shape.type)?.(shape, point));
  return topmost !== undefined && !topmost.hole;
}
