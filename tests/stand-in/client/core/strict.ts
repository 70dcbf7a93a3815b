/** What `await`, `JSON.stringify` and test tools ask of any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

/**
 * Makes reading a member that the stand-in lacks an error, where Foundry might give undefined.
 * `bind` is for an instance with private fields, which its methods cannot reach through a proxy.
 */
export const strict = (name, members, { bind = false } = {}) =>
  new Proxy(members, {
    get(target, key, receiver) {
      if (bind && typeof target[key] === "function") return target[key].bind(target);
      if (typeof key === "symbol" || key in target || PROBES.has(key))
        return Reflect.get(target, key, receiver);
      throw new Error(`The stand-in has no ${name}.${key}.`);
    },
  });

/** An error that fails the test even if the system catches it. */
export function fault(message) {
  console.error(message);
  return new Error(message);
}
