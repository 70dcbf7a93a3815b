import { ApplicationV2 } from "../apps/application";

/** A fixed part of the table: it takes the place of the element with its id. */
export class Panel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { window: { frame: false, positioned: false } };
}

export class AbstractSidebarTab extends Panel {
  static DEFAULT_OPTIONS = { tag: "section", classes: ["tab", "sidebar-tab"] };

  _initializeApplicationOptions(options) {
    const { tabName } = this.constructor;
    return super._initializeApplicationOptions({ id: tabName, classes: [`${tabName}-sidebar`], ...options });
  }
  get tabName() {
    return this.constructor.tabName;
  }
  get active() {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }
  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
  }
  async _renderFrame(options) {
    const element = await super._renderFrame(options);
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active);
    return element;
  }
}
