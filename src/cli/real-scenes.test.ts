import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as v from "valibot";
import { REAL_SCENES } from "../../tools/bench/real-scenes";
import { readScene } from "./read-scene";
import { SceneFile } from "./scene-schema";
import { survey } from "./survey";

const CASES = join(REAL_SCENES, "cases");

describe("published maps", () => {
  if (!existsSync(CASES)) return void test.skip(`are not in ${REAL_SCENES}, so are not checked`);

  test.each(readdirSync(CASES))("%s gives every expected exposure", (name) => {
    const { tokens, expected } = JSON.parse(readFileSync(join(CASES, name), "utf8"));
    const environment = { darknessLevel: 1, globalLight: { enabled: false } };
    const rows = survey(v.parse(SceneFile, { ...readScene(join(REAL_SCENES, name)), environment, tokens }));
    expect(Object.fromEntries(rows.map((row) => [row.id, row.exposure]))).toEqual(expected);
  });
});
