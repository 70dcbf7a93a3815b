/** Positive on one side of the wall `c`, negative on the other, zero on its line. */
export const sideOf = ([x0, y0, x1, y1], { x, y }) => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);

/** Whether the step from `a` to `b` touches the wall `c`. */
export function crosses(a, b, c) {
  const step = [a.x, a.y, b.x, b.y];
  const [from, to] = [sideOf(c, a), sideOf(c, b)];
  if (from === 0 && to === 0) return false;
  return from * to <= 0 && sideOf(step, { x: c[0], y: c[1] }) * sideOf(step, { x: c[2], y: c[3] }) <= 0;
}

export function distanceToWall([x0, y0, x1, y1], { x, y }) {
  const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2 || 1);
  const t = Math.min(1, Math.max(0, along));
  return Math.hypot(x0 + t * (x1 - x0) - x, y0 + t * (y1 - y0) - y);
}
