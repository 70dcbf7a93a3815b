import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./find-browser";

const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");

if (!findBrowser()) {
  console.log("No Chrome, Chromium or Edge was found for the browser tests. Installing Chromium.");
  execSync(
    rootOnDebian
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core"
      : "npx playwright install chromium",
    { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } },
  );
}
