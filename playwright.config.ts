// The tests in JavaScript. They run against `dist/`, so build first.
// One file: npx playwright test gomoku. With the release suite's tests: add --project release.

import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";
import { findLightChromium } from "./scripts/test-tools.ts";

// Playwright forces colour on its workers, and a program that a test starts would warn of the two together.
if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;

// Software compositing takes half the time of compositing on an emulated GPU.
const FLAGS = ["--disable-gpu-compositing"];

/** The timeouts are several times what a busy machine needs, so that only a hang meets them. */
export default defineConfig<{ isRelease: boolean }>({
  testDir: "tests",
  testMatch: "*.test.mjs",
  fullyParallel: true,
  // A test often waits for the page, so two cores keep three of them going.
  workers: Math.min(availableParallelism() + 1, 8),
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    locale: "en-US",
    serviceWorkers: "block",
  },
  projects: [
    { name: "features", grepInvert: /@release/, use: { launchOptions: chromiumOptions(FLAGS, findLightChromium()) } },
    { name: "release", default: false, use: { isRelease: true, launchOptions: chromiumOptions(FLAGS) } },
  ],
});
