/** A square grid on which a diagonal step costs one square. */
export class Grid {
  constructor(source) {
    Object.assign(this, source, {
      sizeX: source.size,
      sizeY: source.size,
      isGridless: source.type === 0,
      isSquare: source.type === 1,
      isHexagonal: source.type > 1,
    });
  }

  getOffset(coordinates) {
    const { x, y, i = Math.floor(y / this.size), j = Math.floor(x / this.size) } = coordinates;
    return { i, j };
  }

  getTopLeftPoint(coordinates) {
    if (this.isGridless) return { x: coordinates.x, y: coordinates.y };
    const { i, j } = this.getOffset(coordinates);
    return { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(coordinates) {
    const { x, y } = this.getTopLeftPoint(coordinates);
    return this.isGridless ? { x, y } : { x: x + this.size / 2, y: y + this.size / 2 };
  }

  measurePath(points) {
    const squares = (a, b) => {
      if (this.isGridless) return Math.hypot(a.x - b.x, a.y - b.y) / this.size;
      const [from, to] = [this.getOffset(a), this.getOffset(b)];
      return Math.max(Math.abs(from.i - to.i), Math.abs(from.j - to.j));
    };
    const spaces = points.slice(1).reduce((sum, point, index) => sum + squares(points[index], point), 0);
    return { spaces, distance: spaces * this.distance, cost: spaces * this.distance };
  }
}
