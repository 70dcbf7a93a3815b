import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { launchBrowser } from "../../tests/browser/harness/browser";
import { ROOT } from "../build/paths";
import { findBrowser } from "../find-browser";
import { percentile } from "./timing";

/** What each file in browser/ exports as `measure`: milliseconds, as many samples as it likes under each name. */
export type Measure = (browser: Browser) => Promise<Record<string, number[]>>;

export interface Timing {
  name: string;
  samples: number;
  median: number;
  p99: number;
}

const SUBJECTS = new URL("browser/", import.meta.url);

/** Times the built package in Chromium, on the stand-in. */
export async function benchInBrowser(): Promise<Timing[]> {
  if (!findBrowser()) {
    console.error("No Chrome, Chromium or Edge was found, so the browser timings are left out.");
    return [];
  }
  execFileSync(process.execPath, ["--import", "tsx", "tools/build/main.ts"], {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
  });
  const browser = await launchBrowser();
  const timings: Timing[] = [];
  try {
    for (const file of readdirSync(SUBJECTS).sort()) {
      const { measure } = (await import(new URL(file, SUBJECTS).href)) as { measure: Measure };
      for (const [name, times] of Object.entries(await measure(browser))) {
        timings.push({
          name,
          samples: times.length,
          median: percentile(times, 0.5),
          p99: percentile(times, 0.99),
        });
      }
    }
  } finally {
    await browser.close();
  }
  return timings;
}
