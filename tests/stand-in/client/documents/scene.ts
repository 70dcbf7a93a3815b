import { DEFAULT_LEVEL, migrateScene } from "../../shared/levels";
import { Grid } from "../canvas/grid";
import { generation, v13, v14 } from "../core/generation";
import {
  choice,
  color,
  filed,
  flag,
  fraction,
  group,
  id,
  image,
  integer,
  link,
  list,
  number,
  object,
  text,
  texture,
} from "../data/shorthand";
import { Document } from "./document";

const REDRAWN_BY = ["grid", "width", "height", "padding"];

export class Scene extends Document {
  static documentName = "Scene";

  static _fields() {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...filed(),
      active: flag(),
      navigation: flag(true),
      navOrder: integer(),
      navName: text(),
      thumb: image(),
      width: integer(4000, { positive: true }),
      height: integer(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      initial: group({ x: integer(null), y: integer(null), scale: number(null) }),
      grid: group({
        type: integer(type),
        size: integer(100, { min: 20 }),
        style: text("solidLines"),
        thickness: integer(1),
        color: color("#000000"),
        alpha: fraction(0.2),
        distance: number(distance, { positive: true }),
        units: text(units),
      }),
      tokenVision: flag(true),
      environment: group({
        darknessLevel: fraction(0),
        darknessLock: flag(),
        cycle: flag(true),
        base: object(),
        dark: object(),
        globalLight: group({
          enabled: flag(),
          bright: flag(),
          alpha: fraction(0.5),
          color: color(),
          coloration: integer(1),
          luminosity: number(),
          saturation: number(),
          contrast: number(),
          shadows: number(),
          darkness: group({ min: fraction(0), max: fraction(1) }),
        }),
      }),
      fog: group({
        reset: number(null),
        colors: object(),
        ...v13({ exploration: flag(true), overlay: image() }),
        ...v14({ mode: choice([0, 1, 2], 1) }),
      }),
      sounds: list(),
      playlist: id(),
      playlistSound: id(),
      journal: link("JournalEntry"),
      journalEntryPage: id(),
      weather: text(),
      ...v13({
        background: texture(),
        foreground: image(),
        foregroundElevation: number(null),
        backgroundColor: color("#999999"),
        templates: list(),
      }),
      ...v14({ initialLevel: id() }),
    };
  }

  /** Only a scene stamped by v13 is migrated: one made on v14 must be written as v14 has it. */
  static migrateData(source) {
    return generation === 14 && source.name && source._stats?.coreVersion?.startsWith("13")
      ? migrateScene(source)
      : source;
  }

  get isView() {
    return canvas.scene === this;
  }

  prepareBaseData() {
    this.grid = new Grid(this._source.grid);
    const { size, distance, units } = this.grid;
    const { width: sceneWidth, height: sceneHeight } = this;
    const [sceneX, sceneY] = [sceneWidth, sceneHeight].map(
      (side) => Math.ceil((side * this.padding) / size) * size,
    );
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    this.dimensions = {
      width,
      height,
      size,
      distance,
      units,
      sceneX,
      sceneY,
      sceneWidth,
      sceneHeight,
      distancePixels: size / distance,
      maxR: Math.hypot(width, height),
      rect: new PIXI.Rectangle(0, 0, width, height),
      sceneRect: new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight),
    };
  }

  async view() {
    await canvas.draw(this);
    return this;
  }

  async activate() {
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    await Scene.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }

  async _preCreate(data, options, user) {
    if (generation === 14 && !this.levels.size)
      this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: this.name }] });
    if (!game.scenes.active && !("active" in data)) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  _onCreate(...args) {
    super._onCreate(...args);
    if (this.active) void this.view();
  }

  _onUpdate(changes, ...rest) {
    super._onUpdate(changes, ...rest);
    const redrawn = [...REDRAWN_BY, ...Object.keys(this.collections)].some((key) => key in changes);
    if (changes.active || (this.isView && redrawn)) void this.view();
    else if (this.isView) canvas.perception.update({ initializeLighting: true });
  }

  _onDelete(...args) {
    super._onDelete(...args);
    if (this.isView) void canvas.draw(null);
  }
}
