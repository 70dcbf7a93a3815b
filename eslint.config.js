import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Each layer may import its own and those after it. */
const LAYERS = [["apps", "canvas"], ["actions"], ["documents", "data", "scene", "host"], ["rules"]];

const importsPointOneWay = LAYERS.slice(1).map((folders, index) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(0, index + 1)
              .flat()
              .join("|")})/`,
            message: "Imports point one way: apps, canvas → actions → documents, data, scene, host → rules.",
          },
        ],
      },
    ],
  },
}));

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
    files: ["src/data/schemas/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    // A test that is wrong about what exists fails, which is its job.
    files: ["tests/**", "**/*.test.ts"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  importsPointOneWay,
);
