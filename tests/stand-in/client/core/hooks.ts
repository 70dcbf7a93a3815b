const listeners = new Map();
let lastId = 0;

function run(name, args, stopOnFalse) {
  for (const listener of listeners.get(name) ?? []) {
    if (listener.once) Hooks.off(name, listener.id);
    try {
      if (listener.callback(...args) === false && stopOnFalse) return false;
    } catch (error) {
      reportError(error);
    }
  }
  return true;
}

export const Hooks = {
  on(name, callback, { once = false } = {}) {
    listeners.set(name, [...(listeners.get(name) ?? []), { id: ++lastId, callback, once }]);
    return lastId;
  },
  once: (name, callback) => Hooks.on(name, callback, { once: true }),
  off(name, which) {
    listeners.set(
      name,
      (listeners.get(name) ?? []).filter(({ id, callback }) => id !== which && callback !== which),
    );
  },
  call: (name, ...args) => run(name, args, true),
  callAll: (name, ...args) => run(name, args, false),
  onError: (_location, error) => reportError(error),
};
