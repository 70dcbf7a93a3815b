import { expect, test } from "vitest";
import { pictureFaultOf } from "./picture";

const always = { min: 0, max: 1 };
const GLOBAL = {
  off: null,
  on: { bright: false, darkness: always },
  bright: { bright: true, darkness: always },
  byDay: { bright: true, darkness: { min: 0, max: 0.4 } },
};

test.each([
  ["normal", 0, "on", true, null],
  ["normal", 1, "on", true, "drawnDim"],
  ["normal", 1, "bright", true, null],
  ["normal", 0, "off", true, "drawnDark"],
  ["searing", 1, "byDay", true, "drawnDark"],
  ["normal", 1, "off", false, "drawnDim"],
  ["dim", 0, "on", true, "drawnBright"],
  ["dim", 0, "off", false, "drawnBright"],
  ["dim", 1, "bright", true, "drawnBright"],
  ["dim", 0.5, "on", true, null],
  ["dim", 1, "off", true, "drawnDark"],
  ["pitch", 0, "off", true, "looksLit"],
  ["void", 0.4, "off", true, "looksLit"],
  ["gloom", 1, "on", true, "drawnLit"],
  ["pitch", 1, "byDay", true, null],
  [null, 0, "off", true, "looksLit"],
  [null, 1, "off", true, null],
  [null, 1, "on", true, null],
  [null, 1, "off", false, "drawnDim"],
])("%s at darkness %d, global light %s, vision %s: %s", (level, darkness, global, tokenVision, fault) => {
  const environment = { level, darkness, tokenVision, globalLight: GLOBAL[global], sunlight: false };
  expect(pictureFaultOf({ ...environment, levelRegions: [], darknessRegions: [] })).toBe(fault);
});
