import { t } from "../host/i18n";
import { catchRefusal, notify } from "../host/refusal";
import { templatePath } from "../host/templates";
import { CAVE_SIZE, type CavePlan } from "../rules/caves/plan";
import { randomSeed } from "./draft";
import { generateCaves } from "./generate";
import { showPreview } from "./preview";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const TYPING_PAUSE_MS = 200;

/** It renders once and then changes in place, so the fields keep their text and focus. */
export class CaveDialog extends HandlebarsApplicationMixin(ApplicationV2)<RenderContext> {
  static override DEFAULT_OPTIONS = {
    id: "lampbearer-caves",
    tag: "form",
    classes: ["lampbearer", "lb-caves"],
    window: { title: "LAMPBEARER.Caves.open", icon: "fa-solid fa-dungeon" },
    position: { width: 680 },
    form: { handler: CaveDialog.#create },
    actions: { reseed: CaveDialog.#reseed },
  };

  static override PARTS = { body: { template: templatePath("caves/dialog") } };

  protected override _prepareContext(): Promise<RenderContext & { sizes: typeof CAVE_SIZE }> {
    return Promise.resolve({ sizes: CAVE_SIZE });
  }

  protected override async _onRender(): Promise<void> {
    const redraw = foundry.utils.debounce(() => this.#redraw(), TYPING_PAUSE_MS);
    for (const name of ["seed", "size", "river"]) this.#field(name).addEventListener("input", () => redraw());
    CaveDialog.#reseed.call(this);
  }

  #field(name: string): HTMLInputElement {
    return this.element.querySelector(`[name="${name}"]`) as HTMLInputElement;
  }

  get #plan(): CavePlan {
    return {
      seed: this.#field("seed").value,
      size: Number(this.#field("size").value),
      river: this.#field("river").checked,
    };
  }

  #redraw(): void {
    // The window may have closed during the pause.
    const preview = this.rendered ? this.element.querySelector<HTMLElement>(".lb-caves-preview") : null;
    if (preview) void showPreview(preview, this.#plan);
  }

  static #reseed(this: CaveDialog): void {
    const seed = this.#field("seed");
    seed.value = randomSeed();
    seed.dispatchEvent(new Event("input"));
  }

  static async #create(this: CaveDialog): Promise<void> {
    const controls = this.element.querySelector("fieldset") as HTMLFieldSetElement;
    const plan = this.#plan;
    controls.disabled = true;
    await catchRefusal(async () => {
      const scene = await generateCaves(plan);
      notify("info", t("LAMPBEARER.Caves.created", { name: scene.name }));
      await this.close();
      await scene.view();
    }).finally(() => (controls.disabled = false));
  }
}
