import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell has no browser window to build for each page, so it is far cheaper.
const COMMANDS = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** The path of an installed Chrome, Chromium or Edge. `LAMPBEARER_BROWSER` names one outright. */
export function findBrowser(): string | undefined {
  const { env } = process;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
  const candidates = [
    ...COMMANDS.flatMap((command) => within(env.PATH?.split(delimiter) ?? [], [command])),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ];
  return env.LAMPBEARER_BROWSER ?? candidates.find((path) => existsSync(path));
}
