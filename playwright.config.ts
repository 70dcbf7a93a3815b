import { defineConfig } from "@playwright/test";
import { CONTEXT, LAUNCH } from "./tests/browser/harness/browser";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { ...CONTEXT, launchOptions: LAUNCH, actionTimeout: 30_000 },
  projects: [13, 14].map((generation) => ({ name: `v${generation}`, use: { generation } })),
});
