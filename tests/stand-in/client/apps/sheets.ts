import { expandObject, mergeObject } from "../../shared/objects";
import { fault } from "../core/strict";
import { fromUuid } from "../core/uuid";
import { ApplicationV2 } from "./application";
import { FilePicker } from "./file-picker";
import { startDrag, TextEditor } from "./text-editor";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: {
      editImage(_event, { dataset: { edit } }) {
        return new FilePicker({ callback: (path) => this.document.update({ [edit]: path }) }).browse();
      },
    },
    form: {
      async handler(event, form, formData, { updateData, ...options } = {}) {
        if (this.isEditable)
          await this._processSubmitData(
            event,
            form,
            this._prepareSubmitData(event, form, formData, updateData),
            options,
          );
      },
    },
  };

  _initializeApplicationOptions(options) {
    return {
      ...super._initializeApplicationOptions(options),
      uniqueId: `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`,
    };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name } = this.document;
    return ["Actor", "Item"].includes(documentName)
      ? `${game.i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`
      : name;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender({ force }) {
    if (force && !this.isVisible) throw fault(`${game.user.name} may not view ${this.document.uuid}.`);
    return this.isVisible;
  }

  async _prepareContext(options) {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  _onClose() {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
  _toggleDisabled(disabled) {
    for (const input of this.form.elements)
      if (this.window.content.contains(input)) input.disabled = disabled;
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event, form, formData, updateData) {
    return mergeObject(this._processFormData(event, form, formData), updateData);
  }
  async _processSubmitData(_event, _form, submitData, options) {
    await this.document.update(submitData, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const row of this._canDragStart(".draggable") ? this.element.querySelectorAll(".draggable") : []) {
      Object.assign(row, { draggable: true, ondragstart: (event) => this._onDragStart(event) });
    }
    this.element.ondragover = (event) => {
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) void this._onDrop(event);
    };
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}

  async _onDragStart(event) {
    const item = this.actor.items.get(event.currentTarget.dataset.itemId);
    if (item) startDrag(event, item.uuid);
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) && data.uuid)
      await this._onDropDocument(event, await fromUuid(data.uuid));
  }
  async _onDropDocument(event, document) {
    return this[`_onDrop${document.documentName}`]?.(event, document) ?? null;
  }
  async _onDropItem(event, item) {
    if (item.parent !== this.actor)
      return Item.implementation.create(item.toObject(), {
        parent: this.actor,
        keepId: !this.actor.items.has(item.id),
      });
    return (await this._onSortItem(event, item))?.length ? item : null;
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children].flatMap(({ dataset }) => dataset.itemId ?? []);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 })),
    );
  }
}
