import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { morphParts } from "../host/morph";
import { templatePath } from "../host/templates";
import { isLamp } from "../model/document-types";
import { applicationActions, COMMON_ACTIONS } from "./actions";
import { editorContext, headerContext, type UnusedContext } from "./context/common";
import { detailsContext, fuelContext } from "./context/item";
import { redrawAfterEditing, storeUnfinished, SUBMIT_CHANGED_FIELD } from "./form/submit";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

interface Context extends Omit<ItemSheetV2.RenderContext, keyof UnusedContext>, UnusedContext {}

const CONTEXTS: Record<string, (item: Item.Implementation) => object | Promise<object>> = {
  header: headerContext,
  fuel: (item) => (isLamp(item) ? fuelContext(item) : {}),
  details: detailsContext,
  description: (item) => editorContext(item, "description"),
};

export class LampbearerItemSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2<Context>,
) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["lampbearer", "lb-sheet", "lb-item-sheet"],
    position: { width: 520 },
    window: { resizable: true },
    form: SUBMIT_CHANGED_FIELD,
    actions: applicationActions(COMMON_ACTIONS),
  };

  static override PARTS = {
    header: { template: templatePath("sheets/actor/header") },
    fuel: { template: templatePath("sheets/item/fuel") },
    details: { template: templatePath("sheets/item/details") },
    description: { template: templatePath("sheets/item/description") },
  };

  async refreshLight(): Promise<void> {
    if (isLamp(this.document)) await this.render({ parts: ["fuel"] });
  }

  protected override async _preparePartContext(partId: string, context: Context): Promise<Context> {
    // Limited permission shows the picture and name alone.
    if (this.document.limited && partId !== "header") return context;
    return { ...context, ...(await CONTEXTS[partId]?.(this.document)) };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    redrawAfterEditing(this);
  }

  protected override async _preClose(options: object): Promise<void> {
    storeUnfinished(this);
    await super._preClose(options);
  }

  protected override _replaceHTML(
    rendered: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<ItemSheetV2.RenderOptions>,
  ): void {
    super._replaceHTML(morphParts(rendered, this.parts, content), content, options);
  }
}
