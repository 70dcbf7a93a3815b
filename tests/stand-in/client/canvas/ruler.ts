import { label } from "./label";

/** The line and distance shown while a token is dragged. */
export class TokenRuler {
  #line = new PIXI.Graphics();
  #label = label();

  constructor(token) {
    this.token = token;
  }

  _getSegmentStyle() {
    return { width: 6, color: Number(game.user.color), alpha: 1 };
  }
  _getWaypointStyle() {
    return { radius: 8, color: Number(game.user.color), alpha: 1 };
  }
  _getGridHighlightStyle() {
    return { color: Number(game.user.color), alpha: 0.35 };
  }

  /** Draws the way to a top-left corner, and keeps what it drew in `shown` for tests. */
  _show(destination) {
    const { document, w, h } = this.token;
    const [from, to] = [document.getCenterPoint(document._source), document.getCenterPoint(destination)];
    const { distance, spaces } = canvas.grid.measurePath([from, to]);
    const action = document.movementAction ?? CONFIG.Token.movement.defaultAction;
    const actionConfig = CONFIG.Token.movement.actions[action];
    const cost = actionConfig.getCostFunction(document, { preview: true })(
      distance,
      canvas.grid.getOffset(from),
      canvas.grid.getOffset(to),
      distance,
      { action },
    );
    const waypoint = {
      ...destination,
      center: to,
      action,
      actionConfig,
      cost,
      stage: "planned",
      userId: game.userId,
      unreachable: false,
      hidden: false,
      measurement: { distance, spaces, cost },
    };
    const [segment, dot, square] = [
      this._getSegmentStyle(waypoint),
      this._getWaypointStyle(waypoint),
      this._getGridHighlightStyle(waypoint, canvas.grid.getOffset(to)),
    ];
    this.#line
      .clear()
      .beginFill(Number(square.color), square.alpha)
      .drawRect(destination.x, destination.y, w, h)
      .endFill();
    this.#line
      .lineStyle(segment.width, Number(segment.color), segment.alpha)
      .moveTo(from.x, from.y)
      .lineTo(to.x, to.y);
    this.#line.lineStyle(0).beginFill(Number(dot.color), dot.alpha).drawCircle(to.x, to.y, dot.radius);
    this.#label.text = `${Math.round(cost)} ${canvas.grid.units}`;
    this.#label.position.set(to.x, to.y + h / 2);
    canvas.controls.addChild(this.#line, this.#label);
    this.shown = { cost, color: Number(segment.color) };
  }

  clear() {
    canvas.controls.removeChild(this.#line, this.#label);
    this.shown = null;
  }
}
