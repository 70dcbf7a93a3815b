import { createRequire } from "node:module";

/** Game Icons drawn in place of the images that Foundry serves from `icons/svg/`. */
const LIKENESSES = {
  "mystery-man": "cowled",
  "item-bag": "swap-bag",
  "dice-target": "rolling-dices",
  "d20-grey": "dice-twenty-faces-twenty",
  "d20-black": "dice-twenty-faces-twenty",
  aura: "aura",
  blind: "blindfold",
  book: "open-book",
  falling: "falling",
  fire: "flame",
  invisible: "invisible",
  skull: "death-skull",
  sleep: "night-sleep",
  unconscious: "knockout",
};

export function coreIcon(path: string): string | undefined {
  const likeness = LIKENESSES[/^\/icons\/svg\/(.+)\.svg$/.exec(path)?.[1]];
  if (!likeness) return undefined;
  const { body } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons[likeness];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="128" height="128" color="#ddd">${body}</svg>`;
}
