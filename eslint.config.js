import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";

/** The folders inside each of these, in order. Each may import from those before it, and from none after. */
const FOLDER_ORDER = {
  src: [
    "rules",
    "host",
    "model",
    "party",
    "light",
    "inventory",
    "lamps",
    "combat",
    "rolls",
    "settings",
    "delve",
    "sheets",
    "import",
    "caves",
    "demo",
    "cli",
  ],
  "src/host": ["plan"],
  "src/rules": [
    "model",
    "lamps",
    "light",
    "party",
    "inventory",
    "combat",
    "rolls",
    "delve",
    "import",
    "caves",
  ],
  "src/light": ["input", "prepare-scene", "self-check"],
  "src/combat": ["surprise", "tracker"],
  "src/rolls": ["harm", "fire", "attack", "dialog"],
  "src/sheets": ["form", "context"],
};

function zonesUnder(parent) {
  const folders = readdirSync(parent, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  const order = FOLDER_ORDER[parent] ?? folders.slice(0, 1);
  const unlisted = folders.find((folder) => !order.includes(folder));
  if (unlisted) throw new Error(`Give ${parent}/${unlisted} its place in FOLDER_ORDER, in eslint.config.js.`);
  return order.flatMap((folder, index) => [
    ...order.slice(index + 1).map((later) => ({
      target: `${parent}/${folder}`,
      from: `${parent}/${later}`,
      message: `${folder}/ comes before ${later}/ in FOLDER_ORDER, so it cannot import from it.`,
    })),
    ...zonesUnder(`${parent}/${folder}`),
  ]);
}

const importsPointOneWay = {
  files: ["src/**/*.ts"],
  ignores: ["**/*.test.ts"],
  plugins: { "import-x": importX },
  settings: {
    "import-x/resolver-next": [
      createNodeResolver({ extensions: [".ts"], extensionAlias: { ".js": [".ts"] } }),
    ],
  },
  rules: {
    // An `import("…")` type would slip past the next rule.
    "@typescript-eslint/consistent-type-imports": "error",
    "import-x/no-restricted-paths": [
      "error",
      { zones: [...zonesUnder("src"), { target: "src/*/**", from: ["src/main.ts", "src/api.ts"] }] },
    ],
  },
};

export default defineConfig(
  { ignores: ["dist", "release", "test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // Foundry's types derive a document's fields from the inferred type of its schema.
    files: ["src/model/schemas/**", "src/light/region-behavior.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    // A test that is wrong about what exists fails, which is its job.
    files: ["tests/**", "**/*.test.ts"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression > Literal[value=/^(torch|lantern|candle|continual|burningOil)$/]",
          message: "Ask for a trait in LAMP_TRAITS, so that a new kind of lamp needs only its row.",
        },
        {
          selector: ":function > TSTypeAnnotation.returnType TSObjectKeyword",
          message: "Name the type, so that a template's context is checked.",
        },
      ],
    },
  },
  importsPointOneWay,
);
