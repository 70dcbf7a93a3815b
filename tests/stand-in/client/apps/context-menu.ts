import { generation } from "../core/generation";
import { escapeHTML, parseHTML } from "../core/utils";

const KEYS = generation === 13 ? ["name", "condition", "callback"] : ["label", "visible", "onClick"];

/** An entry of the stand-in's own, under this generation's keys. */
export const menuEntry = (label, icon, visible, run) => ({
  [KEYS[0]]: label,
  icon,
  [KEYS[1]]: visible,
  [KEYS[2]]: (...args) => run(args.at(-1)),
});

export class ContextMenu {
  constructor(container, selector, menuItems, { eventName = "contextmenu" } = {}) {
    this.menuItems = menuItems;
    container.addEventListener(eventName, (event) => {
      const target = event.target.closest(selector);
      if (target)
        ContextMenu.show(
          event,
          this.menuItems.flatMap((entry) => this.#read(entry, target)),
        );
    });
  }

  #read(entry, target) {
    const [label, visible = true, run] = KEYS.map((key) => entry[key]);
    if (!label || !run)
      throw new Error(`A v${generation} context menu entry has the keys ${KEYS.join(", ")}.`);
    if (!(typeof visible === "function" ? visible(target) : visible)) return [];
    return {
      label,
      icon: entry.icon,
      run: (event) => (generation === 13 ? run(target) : run(event, target)),
    };
  }

  static show(event, entries) {
    event.preventDefault();
    document.querySelector("#context-menu")?.remove();
    if (!entries.length) return;
    const [menu] = parseHTML('<nav id="context-menu"><menu class="context-items"></menu></nav>');
    for (const { label, icon = "", action = "", run } of entries) {
      const glyph = icon.startsWith("<") ? icon : `<i class="${icon}"></i>`;
      const [item] = parseHTML(
        `<li class="context-item" data-action="${action}">${glyph}<span>${escapeHTML(game.i18n.localize(label))}</span></li>`,
      );
      item.addEventListener("click", (click) => {
        menu.remove();
        run(click);
      });
      menu.firstChild.append(item);
    }
    document.body.append(menu);
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
    document.addEventListener("pointerdown", ({ target }) => menu.contains(target) || menu.remove(), {
      once: true,
    });
  }
}
