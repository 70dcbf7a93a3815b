import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { morphParts } from "../host/morph";
import { catchRefusal } from "../host/refusal";
import { templatePath } from "../host/templates";
import { knownTokenOf } from "../light/secrecy";
import { isCreature, itemsOfType } from "../model/document-types";
import { applicationActions } from "./actions";
import { ACTOR_ACTIONS } from "./actor-actions";
import { editorContext, headerContext, type SheetActor, type UnusedContext } from "./context/common";
import { floorContext } from "./context/floor";
import { inventoryContext } from "./context/inventory";
import { lightContext } from "./context/light";
import { rollsContext } from "./context/rolls";
import { spellsContext } from "./context/spells";
import { vitalsContext } from "./context/vitals";
import { carryAsHeaded, receiveItem } from "./drops";
import { redrawAfterEditing, storeUnfinished, SUBMIT_CHANGED_FIELD } from "./form/submit";

import Api = foundry.applications.api;
import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

interface Context extends Omit<ActorSheetV2.RenderContext, keyof UnusedContext>, UnusedContext {}
type RenderOptions = Api.HandlebarsApplicationMixin.RenderOptions;
type Parts = Record<string, Api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

const CONTEXTS: Record<string, (shown: SheetActor) => object | Promise<object>> = {
  vitals: vitalsContext,
  light: lightContext,
  rolls: rollsContext,
  gear: inventoryContext,
  spells: spellsContext,
  notes: ({ creature }) => editorContext(creature, "notes"),
};

/** The parts that light and the clock can change. The inventory is not among them, however long it is. */
const LIVE_PARTS = ["vitals", "rolls", "light", "floor"];

export function actorParts(...ids: string[]): Parts {
  return Object.fromEntries(ids.map((id) => [id, { template: templatePath(`sheets/actor/${id}`) }]));
}

export class LampbearerActorSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2<Context>,
) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["lampbearer", "lb-sheet"],
    window: { resizable: true },
    form: SUBMIT_CHANGED_FIELD,
    actions: applicationActions(ACTOR_ACTIONS),
  };

  #parts(): Parts {
    return this._configureRenderParts({ parts: [] });
  }

  async refreshLight(): Promise<void> {
    // A spell's row offers to dispel the light that it made.
    const castsLight = itemsOfType(this.document, "spell").some(({ system }) => system.lamp !== "");
    const parts = [...LIVE_PARTS, ...(castsLight ? ["spells"] : [])].filter((id) => id in this.#parts());
    if (parts.length > 0) await this.render({ parts });
  }

  protected override _configureRenderParts(options: RenderOptions): Parts {
    return this.document.limited ? actorParts("limited") : super._configureRenderParts(options);
  }

  protected override async _preparePartContext(partId: string, context: Context): Promise<Context> {
    const actor: unknown = this.document;
    const common = { ...context, ...headerContext(this.document), tab: context.tabs?.[partId] };
    if (!isCreature(actor)) return { ...common, ...floorContext(this.document) };
    return { ...common, ...(await CONTEXTS[partId]?.({ creature: actor, token: knownTokenOf(actor) })) };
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
    options: DeepPartial<ActorSheetV2.RenderOptions>,
  ): void {
    // Permission can change while the sheet is open.
    const wanted = this.#parts();
    for (const [id, part] of Object.entries(this.parts)) if (!(id in wanted)) part.remove();
    super._replaceHTML(morphParts(rendered, this.parts, content), content, options);
  }

  /** Someone who may only look can still turn the pages. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-only-looks]")) {
      button.disabled = false;
    }
  }

  override changeTab(tab: string, group: string, options?: Api.ApplicationV2.ChangeTabOptions): void {
    super.changeTab(tab, group, options);
    void this.render({ parts: ["tabs"] });
  }

  /** Anyone may be handed something, so a sheet takes drops from those who cannot edit it. */
  protected override _canDragDrop(): boolean {
    return isCreature(this.document);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    await catchRefusal(async () => {
      if (item.actor !== this.document) return receiveItem(this.document, item);
      if (!this.isEditable) return;
      await this._onSortItem(event, item);
      await carryAsHeaded(item, event);
    });
    return null;
  }
}
