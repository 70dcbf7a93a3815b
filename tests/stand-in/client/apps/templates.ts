import { track } from "../core/activity";
import { fault } from "../core/strict";
import { escapeHTML } from "../core/utils";

const compiled = new Map();
const sources = fetch("templates.json").then((response) => response.json());

function selectOptions(choices, { hash: { selected, blank, localize, valueAttr, labelAttr } }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const label = typeof choice === "object" ? choice[labelAttr ?? "label"] : choice;
    return [
      choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key,
      localize ? game.i18n.localize(label) : label,
    ];
  });
  if (typeof blank === "string") options.unshift(["", localize ? game.i18n.localize(blank) : blank]);
  const option = ([value, label]) =>
    `<option value="${escapeHTML(value)}"${chosen.includes(String(value)) ? " selected" : ""}>${escapeHTML(label)}</option>`;
  return new Handlebars.SafeString(options.map(option).join(""));
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
}

const HELPERS = {
  localize: (key, { hash }) => game.i18n.format(String(key), hash),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...parts) => new Handlebars.SafeString(parts.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  numberFormat,
  selectOptions,
};
Handlebars.registerHelper(HELPERS);

async function compile(path) {
  const source = (await sources)[path];
  // As if fetched, a template never arrives within the task that first wants it.
  await new Promise((resolve) => setTimeout(resolve));
  if (source === undefined) throw fault(`There is no template ${path}.`);
  const knownHelpers = Object.fromEntries(Object.keys(Handlebars.helpers).map((name) => [name, true]));
  return Handlebars.compile(source, {
    knownHelpers,
    knownHelpersOnly: true,
    preventIndent: true,
  });
}

/** Also registers the template as a partial. */
async function getTemplate(path, partialName = path) {
  if (!compiled.has(path)) compiled.set(path, track(compile(path)));
  const template = await compiled.get(path);
  Handlebars.registerPartial(partialName, template);
  return template;
}

export const loadTemplates = (paths) =>
  Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([name, path]) => getTemplate(path, name)),
  );

export async function renderTemplate(path, context = {}) {
  return (await getTemplate(path))(context, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}
