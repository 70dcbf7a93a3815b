import { ROLL_MODES } from "../../host/chat";
import { t } from "../../host/i18n";
import { MorphingApplication } from "../../host/morph";
import { catchRefusal } from "../../host/refusal";
import { templatePath } from "../../host/templates";
import type { Creature } from "../../model/document-types";
import type { RollChoices } from "../plan";
import { makeRoll, type RollRequest } from "../roll";
import { rollDialogContext, type RollDialogContext } from "./context";
import { pickSquare } from "./pick-square";

const openDialogs = new Set<RollDialog>();

/** An open dialog follows the light and the user's targets. */
export function refreshRollDialogs(): void {
  for (const dialog of openDialogs) dialog.refresh();
}

/** The one dialog for every roll. */
export class RollDialog extends MorphingApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["lampbearer", "lb-roll-dialog"],
    position: { width: 360 },
    window: { icon: "fa-solid fa-dice-d20" },
    form: { handler: RollDialog.#roll },
    actions: { pickSquare: RollDialog.#pickSquare, clearSquare: RollDialog.#clearSquare },
  };

  // Apart, so that redrawing one never replaces a control that is being typed in or clicked.
  static override PARTS = {
    terms: { template: templatePath("rolls/dialog-terms") },
    fields: { template: templatePath("rolls/dialog-fields") },
    summary: { template: templatePath("rolls/dialog-summary") },
    submit: { template: templatePath("rolls/dialog-submit") },
  };

  readonly #creature: Creature;
  readonly #request: RollRequest;
  readonly #choices: RollChoices;
  #isRolling = false;

  constructor(roll: { creature: Creature; request: RollRequest; choices: RollChoices; title: string }) {
    super({
      window: { title: t("LAMPBEARER.Rolls.dialogTitle", { name: roll.creature.name, roll: roll.title }) },
    });
    this.#creature = roll.creature;
    this.#request = roll.request;
    this.#choices = roll.choices;
  }

  refresh(parts = ["terms", "summary", "submit"]): void {
    if (!this.#isRolling) void catchRefusal(() => this.render({ parts }));
  }

  protected override async _prepareContext(): Promise<RollDialogContext> {
    return rollDialogContext(this.#creature, this.#request, this.#choices);
  }

  protected override async _onFirstRender(...args: Parameters<RollDialog["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    openDialogs.add(this);
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    openDialogs.delete(this);
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const choices = this.#choices;
    if (target instanceof HTMLSelectElement && target.name === "mode") {
      choices.mode = ROLL_MODES.find((mode) => mode === target.value) ?? choices.mode;
    } else if (target instanceof HTMLSelectElement) {
      choices.selected = { ...choices.selected, [target.name]: target.value };
      this.refresh();
    } else if (target instanceof HTMLInputElement && target.type === "checkbox") {
      choices.checked = { ...choices.checked, [target.name]: target.checked };
      this.refresh();
    } else if (target instanceof HTMLInputElement && target.checkValidity()) {
      choices.situational = Number(target.value);
      this.refresh(["summary"]);
    }
  }

  static async #pickSquare(this: RollDialog): Promise<void> {
    this.element.classList.add("lb-picking");
    const square = await pickSquare();
    if (!openDialogs.has(this)) return;
    this.element.classList.remove("lb-picking");
    this.#choices.square = square ?? this.#choices.square;
    this.refresh();
  }

  static #clearSquare(this: RollDialog): void {
    this.#choices.square = null;
    this.refresh();
  }

  /** A refusal leaves the dialog open, with its choices, to be put right. */
  static async #roll(this: RollDialog): Promise<void> {
    if (this.#isRolling) return;
    this.#isRolling = true;
    try {
      await catchRefusal(async () => {
        await makeRoll(this.#creature, this.#request, this.#choices);
        await this.close();
      });
    } finally {
      this.#isRolling = false;
    }
  }
}
