/** Plain-data helpers, used on both sides of the socket and offered as `foundry.utils`. */

export const isPlain = (value) =>
  typeof value === "object" &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value));

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export function sameData(a, b) {
  if (a === b) return true;
  if (!(isPlain(a) && isPlain(b)) && !(Array.isArray(a) && Array.isArray(b))) return false;
  return (
    Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => sameData(a[key], b[key]))
  );
}

export const getProperty = (object, path) =>
  object && path in object ? object[path] : path.split(".").reduce((at, key) => at?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return typeof value === "object" && Object.keys(value).length === 0;
}

export function mergeObject(
  original,
  other = {},
  { inplace = true, overwrite = true, performDeletions = false } = {},
) {
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (isPlain(value)) {
      const present = typeof target[key] === "object" && target[key] !== null && !Array.isArray(target[key]);
      target[key] = mergeObject(present ? target[key] : {}, value, { overwrite, performDeletions });
    } else if (overwrite || !(key in target)) target[key] = value;
  }
  return target;
}

export const applyChanges = (data, changes) => mergeObject(data, changes, { performDeletions: true });

/** The changes that `applyChanges` needs to turn one object into the other. */
export function changesBetween(before, after) {
  const changes = {};
  for (const [key, value] of Object.entries(after)) {
    if (sameData(before[key], value)) continue;
    changes[key] =
      isPlain(value) && isPlain(before[key]) ? changesBetween(before[key], value) : deepClone(value);
  }
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  return changes;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) =>
  Array.from(
    crypto.getRandomValues(new Uint32Array(length)),
    (n) => ID_CHARACTERS[n % ID_CHARACTERS.length],
  ).join("");
