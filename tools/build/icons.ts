import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { filesUnder } from "./files";
import { DIST, ROOT } from "./paths";

const ICON_PATH = /systems\/lampbearer\/(icons|tokens)\/([a-z0-9-]+)\.svg/g;
const GLYPHS: Record<string, { body: string } | undefined> = gameIcons.icons;

const GLOW = `<radialGradient id="glow"><stop stop-color="#3d2a14"/><stop offset="1" stop-color="#14100c"/></radialGradient>`;
const FRAMES: Record<string, { backdrop: string; inset: number }> = {
  icons: { backdrop: `<rect width="512" height="512" rx="56" fill="url(#glow)"/>`, inset: 52 },
  tokens: {
    backdrop: `<circle cx="256" cy="256" r="240" fill="url(#glow)" stroke="#b98a45" stroke-width="18"/>`,
    inset: 98,
  },
};

function drawIcon(folder: string, name: string): string {
  const glyph = GLYPHS[name];
  const frame = FRAMES[folder];
  if (!glyph || !frame) throw new Error(`Game Icons has no icon named "${name}".`);
  const placed = `translate(${frame.inset} ${frame.inset}) scale(${1 - frame.inset / 256})`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
    `${GLOW}${frame.backdrop}<g color="#f5cf87" transform="${placed}">${glyph.body}</g></svg>`
  );
}

/** Draws each icon whose path the sources mention, so that there is no list to keep in step. */
export function buildIcons(): void {
  const sources = ["src", "templates", "styles", "packs"].flatMap((folder) => filesUnder(join(ROOT, folder)));
  for (const source of sources) {
    for (const [, folder = "", name = ""] of readFileSync(source, "utf8").matchAll(ICON_PATH)) {
      mkdirSync(join(DIST, folder), { recursive: true });
      writeFileSync(join(DIST, folder, `${name}.svg`), drawIcon(folder, name));
    }
  }
}
