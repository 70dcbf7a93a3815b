const MODIFIERS = { Control: "ctrlKey", Shift: "shiftKey", Alt: "altKey" };

export class ClientKeybindings {
  actions = new Map();
  #listening = false;

  register(namespace, action, config) {
    if (this.#listening) throw new Error("Keybindings can only be registered during init.");
    this.actions.set(`${namespace}.${action}`, config);
  }

  initialize() {
    this.#listening = true;
    window.addEventListener("keydown", (event) => this.#dispatch(event, "onDown"));
    window.addEventListener("keyup", (event) => this.#dispatch(event, "onUp"));
  }

  #dispatch(event, handler) {
    if (event.target.closest?.("input, textarea, select, [contenteditable]")) return;
    const held = Object.keys(MODIFIERS).filter((name) => event[MODIFIERS[name]]);
    for (const action of this.actions.values()) {
      const matches = ({ key, modifiers = [] }) =>
        key === event.code &&
        modifiers.every((name) => held.includes(name)) &&
        held.every((name) => modifiers.includes(name) || action.reservedModifiers?.includes(name));
      if (action.restricted && !game.user.isGM) continue;
      if (![...(action.editable ?? []), ...(action.uneditable ?? [])].some(matches)) continue;
      if (action[handler]?.({ event, key: event.code, isShift: event.shiftKey, repeat: event.repeat }))
        return event.preventDefault();
    }
  }
}
