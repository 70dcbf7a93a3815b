import { defineConfig } from "@playwright/test";
import { CONTEXT, LAUNCH } from "./tests/browser/harness/browser";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  // A worker spends part of its time waiting for frames.
  workers: "150%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { ...CONTEXT, launchOptions: LAUNCH, actionTimeout: 30_000 },
  projects: [
    { name: "v14", use: { generation: 14 }, grepInvert: /@once/ },
    { name: "v13-tagged", use: { generation: 13 }, grep: /@generations/ },
    { name: "v13-rest", use: { generation: 13 }, grepInvert: /@generations/ },
    { name: "once-whole", use: { generation: 14 }, grep: /@once/ },
  ],
});
