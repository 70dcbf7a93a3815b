import { options } from "../host/options";
import { worldTime } from "../host/time";
import { itemsOfType } from "../model/document-types";
import { centerOf } from "../model/tokens";
import { LightEngine } from "../rules/light/engine";
import type { SceneInput } from "../rules/light/input";
import type { LightStatus } from "../rules/light/levels";
import type { LightResult } from "../rules/light/result";
import { derivedLightOf, type DerivedLight } from "./derived-light";
import { actorInputOf, sceneInputFromDocument, sceneSettingsOf } from "./document-input";
import { tokenInputOf } from "./input/token";

/** What has happened to one token since the hooks were last called. */
interface LightChange {
  token: TokenDocument.Implementation;
  now: LightStatus;
  /** Undefined for a token that is new. */
  before: LightStatus | undefined;
}

interface Entry {
  /** Its token as text, to notice an edit that has nothing to do with light. */
  signature: string;
  look: DerivedLight;
  announced?: LightStatus;
}

/** One scene's engine, kept in step with its documents. Edits only leave a mark; the next question does the work. */
class SceneLightCache {
  readonly #scene: Scene.Implementation;
  #built: { sceneInput: SceneInput; engine: LightEngine } | null = null;
  readonly #entries = new Map<string, Entry>();
  readonly #edited = new Set<string>();
  /** Tokens whose lamps the clock may change. */
  readonly #burning = new Set<string>();
  readonly #unannounced = new Set<string>();
  #time = NaN;

  constructor(scene: Scene.Implementation) {
    this.#scene = scene;
  }

  invalidateScene(): void {
    this.#built = null;
  }

  invalidateToken(id: string): void {
    this.#edited.add(id);
  }

  /** Up to date with the documents and the clock. */
  get engine(): LightEngine {
    const { sceneInput, engine } = (this.#built ??= this.#build());
    if (this.#time !== worldTime()) for (const id of this.#burning) this.#edited.add(id);
    this.#time = worldTime();
    if (this.#edited.size === 0) return engine;
    for (const id of this.#edited) this.#update(id, sceneInput, engine);
    this.#edited.clear();
    for (const { token: tokenInput } of engine.update()) this.#unannounced.add(tokenInput.id);
    return engine;
  }

  /** As last worked out, so that it is safe to ask in the middle of data preparation. */
  derivedLightOf(id: string): DerivedLight | undefined {
    return this.#entries.get(id)?.look;
  }

  takeChanges(): LightChange[] {
    const { engine } = this;
    const changes = [...this.#unannounced].flatMap((id) => this.#changeOf(id, engine.resultOf(id)));
    this.#unannounced.clear();
    return changes;
  }

  #changeOf(id: string, result: LightResult | undefined): LightChange[] {
    const [token, entry] = [this.#scene.tokens.get(id), this.#entries.get(id)];
    if (!token || !entry || !result) return [];
    const before = entry.announced;
    entry.announced = result.status;
    return [{ token, now: result.status, before }];
  }

  #build(): { sceneInput: SceneInput; engine: LightEngine } {
    for (const [id, entry] of this.#entries) {
      entry.signature = "";
      this.#edited.add(id);
    }
    for (const { id } of this.#scene.tokens) if (id) this.#edited.add(id);
    const sceneInput = sceneInputFromDocument(this.#scene);
    return { sceneInput, engine: new LightEngine(sceneInput, options()) };
  }

  #update(id: string, sceneInput: SceneInput, engine: LightEngine): void {
    const token = this.#scene.tokens.get(id);
    this.#burning.delete(id);
    if (!token) {
      engine.removeToken(id);
      this.#entries.delete(id);
      return;
    }
    const settings = sceneSettingsOf(this.#scene);
    const bearer = actorInputOf(token.actor);
    const tokenInput = tokenInputOf(id, token._source, settings, bearer, centerOf(token));
    const derived = derivedLightOf(
      token,
      bearer,
      settings,
      sceneInput.ambientAt(tokenInput).level === "void",
    );
    const signature = JSON.stringify([tokenInput, derived, token.name]);
    const entry = this.#entries.get(id);
    if (signature !== entry?.signature) engine.setToken(tokenInput);
    this.#entries.set(id, { signature, look: derived, announced: entry?.announced });
    if (itemsOfType(token.actor, "lamp").some((lamp) => lamp.system.burnsByClock)) this.#burning.add(id);
  }
}

const lights = new WeakMap<Scene.Implementation, SceneLightCache>();

export function lightCacheOf(scene: Scene.Implementation): SceneLightCache {
  const light = lights.get(scene) ?? new SceneLightCache(scene);
  lights.set(scene, light);
  return light;
}

export function lightResultOf({ parent, id }: TokenDocument.Implementation): LightResult | undefined {
  return parent && id ? lightCacheOf(parent).engine.resultOf(id) : undefined;
}
