import { request } from "../core/connection";
import { track } from "../core/activity";
import { generation, unseen } from "../core/generation";
import { Semaphore } from "../core/utils";
import { Backdrop, pictureSize } from "./backdrop";
import { Effects, globalLightSource } from "./effects";
import { showMarkers } from "./markers";
import { listenToPointer } from "./pointer";
import { TokenLayer } from "./token-layer";

const PERCEPTION_FLAGS =
  /^(initialize|refresh)(Lighting|LightSources|Vision|VisionModes|VisionSources|Sounds|Occlusion)$/;

/** Tokens, and whatever the system adds, are PixiJS above the backdrop. */
export class Canvas {
  ready = false;
  initialized = false;
  scene = null;
  app;
  stage;
  interface;
  controls;
  tokens;
  effects;
  visibility;
  environment = { globalLightSource };
  mousePosition = { x: 0, y: 0 };
  perception = {
    update: (flags) => {
      const unknown = Object.keys(flags).find((flag) => !PERCEPTION_FLAGS.test(flag));
      if (unknown) throw new Error(`"${unknown}" is not a perception flag.`);
      for (const token of this.ready ? this.tokens.placeables : []) {
        if (flags.initializeVision) token.initializeVisionSource();
      }
      this.#mapIsStale = true;
      this._requestFrame();
    },
  };

  #queue = new Semaphore();
  #backdrop = new Backdrop();
  #mapIsStale = false;
  #frame = null;

  get id() {
    return this.scene?.id ?? null;
  }
  get grid() {
    return this.scene?.grid ?? null;
  }
  get dimensions() {
    return this.scene?.dimensions ?? null;
  }
  get level() {
    return generation === 14
      ? (this.scene?.levels.get(this.scene.initialLevel) ?? this.scene?.levels.contents[0])
      : undefined;
  }

  initialize() {
    const view = document.querySelector("#board");
    this.stage = new PIXI.Container();
    this.app = {
      view,
      stage: this.stage,
      renderer: new PIXI.Renderer({
        view: unseen ? undefined : view,
        ...pictureSize(),
        backgroundAlpha: 0,
        antialias: false,
      }),
    };
    // Hit testing is the stand-in's own, and PixiJS's would keep a ticker running.
    this.app.renderer.events.setTargetElement(null);
    PIXI.Ticker.system.stop();
    this.interface = this.stage.addChild(new PIXI.Container());
    this.tokens = this.interface.addChild(new TokenLayer());
    this.controls = this.interface.addChild(new PIXI.Container());
    for (const layer of [this.interface, this.controls])
      layer.on("childAdded", () => this._requestFrame()).on("childRemoved", () => this._requestFrame());
    this.visibility = { explored: new PIXI.Container(), testVisibility: (point) => this.#isSeen(point) };
    this.initialized = true;
    listenToPointer(view);
    window.addEventListener("resize", () => {
      const { width, height } = pictureSize();
      this.app.renderer.resize(width, height);
      this.pan();
    });
  }

  #isSeen(point) {
    if (!this.scene.tokenVision || game.user.isGM) return true;
    const seen = ({ x, y, data }) =>
      Math.hypot(point.x - x, point.y - y) <= data.radius ||
      this.effects.testInsideLight({ elevation: 0, ...point });
    return this.effects.visionSources.some((source) => seen(source) && source.testPoint(point));
  }

  draw(scene = this.scene) {
    return track(this.#queue.add(() => this.initialized && this.#draw(scene)));
  }

  async #draw(scene) {
    if (this.ready) Hooks.callAll("canvasTearDown", this);
    this.ready = false;
    for (const { id } of this.tokens.placeables) this.tokens._remove(id);
    for (const child of this.controls.removeChildren()) child.destroy({ children: true });
    this.scene = scene;
    this.effects = new Effects();
    this.visibility.explored = new PIXI.Container();
    void ui.combat?.render();
    if (!scene) return;
    Hooks.callAll("canvasInit", this);
    const { sceneRect: area } = scene.dimensions;
    const { x, y, scale } = scene.initial;
    this.pan({
      x: x ?? area.x + area.width / 2,
      y: y ?? area.y + area.height / 2,
      scale: scale ?? Math.min(innerWidth / area.width, innerHeight / area.height),
    });
    for (const light of scene.lights) this.effects.setAmbientLight(light);
    await Promise.all([this.#loadArt(), ...scene.tokens.map((token) => this.tokens._add(token))]);
    this.ready = true;
    this.perception.update({ refreshLighting: true });
    void request({ kind: "viewing", sceneId: (game.user.viewedScene = scene.id) });
    Hooks.callAll("canvasReady", this);
  }

  async #loadArt() {
    if (await this.#backdrop.load(this.scene)) this.perception.update({ refreshLighting: true });
  }

  _onDocument(action, document, changes) {
    const { documentName, id } = document;
    if (documentName === "Token") {
      if (action === "create") void this.tokens._add(document);
      else if (action === "update") document.object._onUpdate(changes);
      else this.tokens._remove(id);
      if (this.tokens.hud.document === document) void this.tokens.hud.render();
      return;
    }
    if (documentName === "Wall") this.effects.forgetWalls();
    if (documentName === "AmbientLight" && action === "delete") this.effects.setLight(`AmbientLight.${id}`);
    else if (documentName === "AmbientLight") this.effects.setAmbientLight(document);
    this.perception.update({ refreshLighting: true });
  }

  pan({ x = this.stage.pivot.x, y = this.stage.pivot.y, scale = this.stage.scale.x } = {}) {
    this.stage
      .setTransform(innerWidth / 2, innerHeight / 2, scale, scale, 0, 0, 0, x, y)
      .transform.updateTransform(PIXI.Transform.IDENTITY);
    const { tx, ty } = this.stage.worldTransform;
    document.querySelector("#hud").style.transform = `translate(${tx}px, ${ty}px) scale(${scale})`;
    this.perception.update({ refreshLighting: true });
    Hooks.callAll("canvasPan", this, { x, y, scale });
  }
  clientCoordinatesFromCanvas(point) {
    return { ...this.stage.worldTransform.apply(point) };
  }
  canvasCoordinatesFromClient(point) {
    return { ...this.stage.worldTransform.applyInverse(point) };
  }

  /** Nothing is drawn until something asks, since many pages share a processor in tests. */
  _requestFrame() {
    if (!this.initialized || this.#frame) return;
    this.#frame = track(
      new Promise(requestAnimationFrame).then(() => {
        this.#frame = null;
        if (this.ready) this.#paint();
      }),
    );
  }

  #paint() {
    if (this.#mapIsStale) {
      this.#mapIsStale = false;
      void this.#loadArt();
      this.#backdrop.paint(this.scene, this.stage.worldTransform);
      showMarkers(this.scene);
      for (const token of this.tokens.placeables) token._flags.refreshVisibility = true;
      for (const hook of ["lightingRefresh", "visibilityRefresh", "sightRefresh"])
        Hooks.callAll(hook, hook === "lightingRefresh" ? this.effects : this.visibility);
    }
    for (const token of this.tokens.placeables) token._refresh();
    this.app.renderer.render(this.stage);
  }
}
