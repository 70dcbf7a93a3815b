import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { RELEASE } from "../../tools/build/paths";

const zip = unzipSync(readFileSync(join(RELEASE, "lampbearer.zip")));
const paths = Object.keys(zip);
const manifest = JSON.parse(strFromU8(zip["system.json"]!));
const pathOf = (entry: { path: string }) => entry.path;

test("the zip holds every file that its manifest names", () => {
  const named = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }: { src: string }) => src),
    ...manifest.languages.map(pathOf),
    ...manifest.packs.map((pack: { path: string }) => `${pack.path}/CURRENT`),
  ];
  expect(paths).toEqual(expect.arrayContaining(named));
});

test("the zip holds every file that its code, styles and templates name", () => {
  const text = paths.filter((path) => /\.(js|css|hbs)$/.test(path)).map((path) => strFromU8(zip[path]!));
  const named = text.join("\n").match(/(?<=systems\/lampbearer\/)[\w/-]+\.\w+/g);
  expect(paths).toEqual(expect.arrayContaining(named!));
});

test("the zip holds nothing of the tests or the stand-in", () => {
  expect(paths.filter((path) => /stand-in|\.test\.|\.spec\.|\.ts$/.test(path))).toEqual([]);
});

test("the manifest claims no version as verified", () => {
  expect(manifest.compatibility).toEqual({ minimum: "13.347" });
});

test("all the code and styles that a player could load stay under 150 kB gzipped", () => {
  const sizes = paths.filter((path) => /\.(js|css)$/.test(path)).map((path) => gzipSync(zip[path]!).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});
