// Starts the Chromium that is installed, for tests and benchmarks.

import { type Browser, type BrowserContext, chromium, type LaunchOptions } from "playwright-core";
import { findChromium, installTestTools } from "./test-tools.ts";

const BACKGROUND_FEATURES = ["Translate", "OptimizationHints", "MediaRouter", "AutofillServerCommunication"];
/** Each starts a renderer for every window, which costs more than most tests. */
const TOOLBAR_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
];

export function chromiumOptions(extra: string[] = [], executablePath = findChromium()): LaunchOptions {
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    // Playwright's own list of disabled features makes storage throw in every cross-site frame.
    `--disable-features=${[...BACKGROUND_FEATURES, ...TOOLBAR_FEATURES]}`,
    // Nothing but loopback is reachable, so no test can depend on another host.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ];
  return { executablePath, args: [...args, ...extra] };
}

export function launchChromium(): Promise<Browser> {
  installTestTools(["chromium"]);
  return chromium.launch(chromiumOptions());
}

/** Starts a browser whose storage is on the disk, in `folder`. */
export function launchProfile(folder: string): Promise<BrowserContext> {
  installTestTools(["chromium"]);
  return chromium.launchPersistentContext(folder, { ...chromiumOptions(), serviceWorkers: "block" });
}
