import { type SelfCheck, selfCheck } from "../../actions/light/self-check/run";
import { showMarks } from "../../canvas/marks";
import { templatePath } from "../../host/chat";
import { t } from "../../host/i18n";
import { catchRefusal, notify } from "../../host/refusal";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

export class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2)<RenderContext> {
  static override DEFAULT_OPTIONS = {
    id: "lampbearer-self-check",
    classes: ["lampbearer", "lb-self-check"],
    window: { title: "LAMPBEARER.Light.Check.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 600 },
    actions: { run: SelfCheckWindow.#run, copy: SelfCheckWindow.#copy },
  };

  static override PARTS = { body: { template: templatePath("light/self-check") } };

  #result: SelfCheck | null = null;

  protected override _prepareContext(): Promise<RenderContext & { result: SelfCheck | null }> {
    return Promise.resolve({ result: this.#result });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    showMarks([]);
  }

  static async #run(this: SelfCheckWindow): Promise<void> {
    await catchRefusal(async () => {
      this.#result = await selfCheck();
      if (this.rendered) showMarks(this.#result.disagreements);
      await this.render();
    });
  }

  static async #copy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#result?.report ?? "");
    notify("info", t("LAMPBEARER.Light.Check.copied"));
  }
}
