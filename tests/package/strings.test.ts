import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { LAMP_KINDS } from "../../src/rules/lamps/kinds";
import { filesUnder } from "../../tools/build/files";
import { ROOT } from "../../tools/build/paths";

function keysOf(strings: object, prefix = ""): string[] {
  return Object.entries(strings).flatMap(([name, value]) =>
    typeof value === "string" ? [prefix + name] : keysOf(value, `${prefix}${name}.`),
  );
}

const read = (file: string) => readFileSync(file, "utf8");
const templates = filesUnder(join(ROOT, "templates"));
const code = filesUnder(join(ROOT, "src")).filter((file) => /(?<!\.test)\.ts$/.test(file));
const source = [...code, ...templates].map(read).join("\n");
const keys = keysOf(JSON.parse(read(join(ROOT, "lang/en.json")))).filter((key) =>
  key.startsWith("LAMPBEARER."),
);

/** Whole keys, and the stems to which the code adds a variable or a plural. */
const mentioned = [...new Set(source.match(/LAMPBEARER(\.\w+)+/g))];
// Foundry itself adds these to a data model's stem.
const words = new Set(["FIELDS", "element", ...source.match(/\w+/g)!]);

test("every key that the code names has a string", () => {
  expect(mentioned.length).toBeGreaterThan(100);
  expect(mentioned.filter((stem) => !keys.some((key) => key === stem || key.startsWith(`${stem}.`)))).toEqual(
    [],
  );
});

test("every string is used", () => {
  const isUsed = (key: string) =>
    mentioned.some((stem) => {
      if (!key.startsWith(`${stem}.`)) return key === stem;
      return key
        .slice(stem.length + 1)
        .split(".")
        .every((part) => words.has(part) || /^\d+$/.test(part));
    });
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test("no template holds words of its own", () => {
  class Markup extends Handlebars.Visitor {
    html = "";
    override ContentStatement({ value }: hbs.AST.ContentStatement) {
      this.html += value;
    }
  }
  const worded = templates.flatMap((file) => {
    const markup = new Markup();
    markup.accept(Handlebars.parse(read(file)));
    const labels =
      markup.html.match(/(?<=(aria-label|title|placeholder|alt|data-tooltip-text)=")[^"]*/g) ?? [];
    const text = [markup.html.replace(/<[^>]*>|&\w+;/g, " "), ...labels].join(" ");
    return (text.match(/[A-Za-z]{2,}/g) ?? []).map((word) => `${relative(ROOT, file)}: ${word}`);
  });
  expect(worded).toEqual([]);
});

test.each(LAMP_KINDS)("the kind of lamp %s has a name for the sheet and one for a sentence", (kind) => {
  expect(keys).toEqual(
    expect.arrayContaining([`LAMPBEARER.Lamps.Kind.${kind}`, `LAMPBEARER.Lamps.KindInText.${kind}`]),
  );
});
