import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isLamp } from "../../data/kinds";
import { templatePath } from "../../host/chat";
import { applicationActions, COMMON_ACTIONS } from "./clicks";
import { headerContext } from "./context/header";
import { detailsContext, flameContext } from "./context/item";
import type { UnusedContext } from "./context/opaque";
import { editorContext } from "./context/prose";
import { SUBMIT_CHANGED_FIELD } from "./editing/change";
import { patchParts } from "./patch";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

interface Context extends Omit<ItemSheetV2.RenderContext, keyof UnusedContext>, UnusedContext {}

const CONTEXTS: Record<string, (item: Item.Implementation) => object | Promise<object>> = {
  header: headerContext,
  flame: (item) => (isLamp(item) ? flameContext(item) : {}),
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
    flame: { template: templatePath("sheets/item/flame") },
    details: { template: templatePath("sheets/item/details") },
    description: { template: templatePath("sheets/item/description") },
  };

  async refreshLight(): Promise<void> {
    if (isLamp(this.document)) await this.render({ parts: ["flame"] });
  }

  protected override async _preparePartContext(partId: string, context: Context): Promise<Context> {
    // Limited permission shows the picture and name alone.
    if (this.document.limited && partId !== "header") return context;
    return { ...context, ...(await CONTEXTS[partId]?.(this.document)) };
  }

  protected override _replaceHTML(
    rendered: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<ItemSheetV2.RenderOptions>,
  ): void {
    super._replaceHTML(patchParts(rendered, this.parts, content), content, options);
  }
}
