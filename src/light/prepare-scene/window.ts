import { t } from "../../host/i18n";
import { MorphingApplication } from "../../host/morph";
import { catchRefusal } from "../../host/refusal";
import { templatePath } from "../../host/templates";
import { LIGHT_LEVELS, type LightLevel } from "../../rules/light/levels";
import { sceneLightFlags } from "../flags";
import { applyFix, sceneProblemsOf, setSceneLightFlags } from "./problems";

interface SceneContext {
  name: string;
  level: LightLevel | "";
  sunlight: boolean;
  /** Labels by value. */
  levels: Record<string, string>;
  findings: { kind: string; title: string; text: string; fixes: { fix: string; label: string }[] }[];
}

function contextOf(scene: Scene.Implementation): SceneContext {
  const { level, sunlight } = sceneLightFlags(scene.flags);
  return {
    name: scene.name,
    level: level ?? "",
    sunlight,
    levels: Object.fromEntries(LIGHT_LEVELS.map((each) => [each, t(`LAMPBEARER.Light.Level.${each}`)])),
    findings: sceneProblemsOf(scene).map(({ kind, fixes, documents }) => ({
      kind,
      title: t(`LAMPBEARER.Light.Prepare.Title.${kind}`),
      text: t(`LAMPBEARER.Light.Prepare.Text.${kind}`, {
        names: documents.map(({ name }) => name).join(", "),
        units: scene._source.grid.units,
      }),
      fixes: fixes.map((fix) => ({ fix, label: t(`LAMPBEARER.Light.Prepare.Fix.${fix}`) })),
    })),
  };
}

/** Always about the viewed scene. */
export class PrepareSceneWindow extends MorphingApplication {
  static override DEFAULT_OPTIONS = {
    id: "lampbearer-prepare",
    tag: "form",
    classes: ["lampbearer", "lb-prepare"],
    window: { title: "LAMPBEARER.Light.Prepare.title", icon: "fa-solid fa-list-check" },
    position: { width: 480 },
    form: { handler: PrepareSceneWindow.#save, submitOnChange: true },
    actions: { fix: PrepareSceneWindow.#fix },
  };

  static override PARTS = { body: { template: templatePath("light/prepare-scene") } };

  static #instance: PrepareSceneWindow | undefined;

  static open(): void {
    void (PrepareSceneWindow.#instance ??= new PrepareSceneWindow()).render({ force: true });
  }

  static refresh(): void {
    if (PrepareSceneWindow.#instance?.rendered) void PrepareSceneWindow.#instance.render();
  }

  protected override _prepareContext(): Promise<{ scene: SceneContext | null }> {
    const scene = game.scenes.viewed;
    return Promise.resolve({ scene: scene ? contextOf(scene) : null });
  }

  static async #save(_event: Event, form: HTMLFormElement): Promise<void> {
    const [scene, data] = [game.scenes.viewed, new FormData(form)];
    const level = LIGHT_LEVELS.find((each) => each === data.get("level")) ?? null;
    if (scene) await catchRefusal(() => setSceneLightFlags(scene, { level, sunlight: data.has("sunlight") }));
  }

  static async #fix(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const scene = game.scenes.viewed;
    const finding = scene && sceneProblemsOf(scene).find(({ kind }) => kind === dataset.finding);
    const fix = finding?.fixes.find((each) => each === dataset.fix);
    if (scene && finding && fix) await catchRefusal(() => applyFix(scene, finding, fix));
  }
}
