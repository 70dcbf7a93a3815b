import { t } from "../../host/i18n";
import { catchRefusal, notify } from "../../host/refusal";
import { templatePath } from "../../host/templates";
import type { Point } from "../../rules/geometry";
import { selfCheck, type SelfCheck } from "./run";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

export class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2)<RenderContext> {
  static override DEFAULT_OPTIONS = {
    id: "lampbearer-self-check",
    classes: ["lampbearer", "lb-self-check"],
    window: { title: "LAMPBEARER.Light.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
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
    notify("info", t("LAMPBEARER.Light.SelfCheck.copied"));
  }
}

const RED = 0xff3b30;

let marks: PIXI.Graphics | undefined;

/** Crosses on this client's canvas alone, in place of any shown before. */
function showMarks(points: readonly Point[]): void {
  if (marks && !marks.destroyed) marks.destroy();
  marks = points.length > 0 ? canvas?.controls?.addChild(new PIXI.Graphics()) : undefined;
  if (!marks) return;
  const arm = (canvas?.scene?.grid.size ?? 0) / 6;
  marks.name = "lampbearer.marks";
  marks.eventMode = "none";
  marks.lineStyle(arm / 2, RED);
  for (const { x, y } of points) {
    marks.moveTo(x - arm, y - arm).lineTo(x + arm, y + arm);
    marks.moveTo(x - arm, y + arm).lineTo(x + arm, y - arm);
  }
}
