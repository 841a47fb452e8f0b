// Installs the browsers and brokers that the browser tests drive.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { CACHE, locate, putFirstOnPath, run } from "./shell.ts";

/** Debian's packages, each with the programs of which one shows that it is there. */
const PACKAGES: Record<string, string[]> = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["Xvfb"],
  mosquitto: ["mosquitto"],
  "nats-server": ["nats-server"],
};

export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? locate(...(PACKAGES.chromium ?? []));
}

export function installPackages(names: string[]): void {
  const missing = names.filter((name) => !(name === "chromium" ? findChromium() : locate(...(PACKAGES[name] ?? []))));
  if (!missing.length) return;
  if (!locate("apt-get"))
    throw new Error(`Install these with your package manager, and try again: ${missing.join(", ")}`);
  const [program = "", ...prefix] = [
    ...(process.getuid?.() === 0 ? [] : ["sudo"]),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
  ];
  run(program, [...prefix, "apt-get", "update", "-qq"]);
  run(program, [...prefix, "apt-get", "install", "-y", "-qq", ...missing]);
}

function installGeckodriver(): void {
  if (locate("geckodriver")) return;
  const prefix = join(CACHE, "geckodriver");
  if (!existsSync(join(prefix, "bin/geckodriver"))) {
    if (locate("micromamba"))
      run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "geckodriver"]);
    else run("cargo", ["install", "--locked", "--root", prefix, "geckodriver"]);
  }
  putFirstOnPath(join(prefix, "bin"));
}

export function installTestTools(): void {
  installPackages(Object.keys(PACKAGES));
  installGeckodriver();
}
