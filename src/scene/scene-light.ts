import { itemsOfType } from "../data/kinds";
import { centerOf } from "../documents/tokens";
import { worldTime } from "../host/clock";
import { options } from "../host/options";
import { LightEngine } from "../rules/light/engine";
import type { Stage } from "../rules/light/input";
import type { Status } from "../rules/light/levels";
import type { Reading } from "../rules/light/reading";
import { figureOf } from "./input/figure";
import { type Look, lookOf } from "./look";
import { bearerOf, settingsOf, stageOfScene } from "./snapshot";

/** What has happened to one token since the last news. */
interface News {
  token: TokenDocument.Implementation;
  now: Status;
  /** Undefined for a token that is new. */
  before: Status | undefined;
}

interface Entry {
  /** Its figure as text, to notice an edit that has nothing to do with light. */
  signature: string;
  look: Look;
  announced?: Status;
}

/** One scene's engine, kept in step with its documents. Edits only leave a mark; the next question does the work. */
class SceneLight {
  readonly #scene: Scene.Implementation;
  #built: { stage: Stage; engine: LightEngine } | null = null;
  readonly #entries = new Map<string, Entry>();
  readonly #edited = new Set<string>();
  /** Tokens whose lamps the clock may change. */
  readonly #burning = new Set<string>();
  readonly #unannounced = new Set<string>();
  #time = NaN;

  constructor(scene: Scene.Implementation) {
    this.#scene = scene;
  }

  markStage(): void {
    this.#built = null;
  }

  markToken(id: string): void {
    this.#edited.add(id);
  }

  /** Up to date with the documents and the clock. */
  get engine(): LightEngine {
    const { stage, engine } = (this.#built ??= this.#build());
    if (this.#time !== worldTime()) for (const id of this.#burning) this.#edited.add(id);
    this.#time = worldTime();
    if (this.#edited.size === 0) return engine;
    for (const id of this.#edited) this.#update(id, stage, engine);
    this.#edited.clear();
    for (const { figure } of engine.settle()) this.#unannounced.add(figure.id);
    return engine;
  }

  /** As last worked out, so that it is safe to ask in the middle of data preparation. */
  lookOf(id: string): Look | undefined {
    return this.#entries.get(id)?.look;
  }

  takeNews(): News[] {
    const { engine } = this;
    const news = [...this.#unannounced].flatMap((id) => this.#newsOf(id, engine.read(id)));
    this.#unannounced.clear();
    return news;
  }

  #newsOf(id: string, reading: Reading | undefined): News[] {
    const [token, entry] = [this.#scene.tokens.get(id), this.#entries.get(id)];
    if (!token || !entry || !reading) return [];
    const before = entry.announced;
    entry.announced = reading.status;
    return [{ token, now: reading.status, before }];
  }

  #build(): { stage: Stage; engine: LightEngine } {
    for (const [id, entry] of this.#entries) {
      entry.signature = "";
      this.#edited.add(id);
    }
    for (const { id } of this.#scene.tokens) if (id) this.#edited.add(id);
    const stage = stageOfScene(this.#scene);
    return { stage, engine: new LightEngine(stage, options()) };
  }

  #update(id: string, stage: Stage, engine: LightEngine): void {
    const token = this.#scene.tokens.get(id);
    this.#burning.delete(id);
    if (!token) {
      engine.remove(id);
      this.#entries.delete(id);
      return;
    }
    const settings = settingsOf(this.#scene);
    const bearer = bearerOf(token.actor);
    const figure = figureOf(id, token._source, settings, bearer, centerOf(token));
    const look = lookOf(token, bearer, settings, stage.ambientAt(figure).level === "void");
    const signature = JSON.stringify([figure, look, token.name]);
    const entry = this.#entries.get(id);
    if (signature !== entry?.signature) engine.put(figure);
    this.#entries.set(id, { signature, look, announced: entry?.announced });
    if (itemsOfType(token.actor, "lamp").some((lamp) => lamp.system.burnsByClock)) this.#burning.add(id);
  }
}

const lights = new WeakMap<Scene.Implementation, SceneLight>();

export function sceneLightOf(scene: Scene.Implementation): SceneLight {
  const light = lights.get(scene) ?? new SceneLight(scene);
  lights.set(scene, light);
  return light;
}
