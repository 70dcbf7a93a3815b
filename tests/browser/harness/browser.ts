import { chromium } from "@playwright/test";
import { findBrowser } from "../../../tools/find-browser";

export const LAUNCH = {
  executablePath: findBrowser(),
  args: [
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export const CONTEXT = {
  viewport: { width: 1440, height: 900 },
  permissions: ["clipboard-read", "clipboard-write"],
};

/** For use outside the test runner. */
export const launchBrowser = () => chromium.launch(LAUNCH);
