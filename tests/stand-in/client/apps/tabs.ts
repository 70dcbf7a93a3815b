export const WithTabs = (Base) =>
  class extends Base {
    static TABS = {};
    tabGroups = {};

    async _prepareContext() {
      const groups = Object.keys(this.constructor.TABS);
      return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
    }
    _getTabsConfig(group) {
      return this.constructor.TABS[group] ?? null;
    }
    _prepareTabs(group) {
      const { tabs, initial = null, labelPrefix } = this._getTabsConfig(group);
      this.tabGroups[group] ??= initial;
      const describe = (tab, active) => ({
        group,
        active,
        label: labelPrefix && `${labelPrefix}.${tab.id}`,
        ...tab,
        cssClass: [tab.cssClass, active && "active"].filter(Boolean).join(" "),
      });
      return Object.fromEntries(tabs.map((tab) => [tab.id, describe(tab, this.tabGroups[group] === tab.id)]));
    }
    changeTab(tab, group) {
      const inGroup = `[data-group="${group}"]`;
      if (!this.element.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`))
        throw new Error(`There is no tab "${tab}" in the group "${group}".`);
      for (const element of this.element.querySelectorAll(`.tabs ${inGroup}, .tab${inGroup}`))
        element.classList.toggle("active", element.dataset.tab === tab);
      this.tabGroups[group] = tab;
    }
  };
