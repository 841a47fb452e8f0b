// The browsers and brokers that the tests drive. On Debian they are installed; elsewhere the tests use what is there.

import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { CACHE, locate, putFirstOnPath, run } from "./shell.ts";
import { installGenerators } from "./site-generators.ts";

/** Debian's packages, each with the programs or paths of which one shows that it is there. */
const PACKAGES: Record<string, string[]> = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  "chromium-headless-shell": ["chromium-headless-shell"],
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["Xvfb"],
  mosquitto: ["mosquitto"],
  "nats-server": ["nats-server"],
  "nginx-light": ["nginx"],
  openssl: ["openssl"],
  hugo: ["hugo"],
  jekyll: ["jekyll"],
  "jekyll-theme-minima": ["/usr/share/doc/jekyll-theme-minima"],
  // With these two and nginx, WordPress brings no Apache.
  php: ["php"],
  "php-cgi": ["php-cgi"],
  "mariadb-server-core": ["mariadbd"],
  wordpress: ["/usr/share/wordpress"],
  "wordpress-theme-twentytwentyone": ["/usr/share/wordpress/wp-content/themes/twentytwentyone"],
};

export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? locate(...(PACKAGES.chromium ?? []));
}

/** The headless shell is Chromium without its windows, so it opens a page with a third less work. */
export function findLightChromium(): string | undefined {
  return process.env.CHROMIUM ?? locate("chromium-headless-shell") ?? findChromium();
}

export const isInstalled = (name: string): boolean =>
  name === "chromium"
    ? Boolean(findChromium())
    : (PACKAGES[name] ?? []).some((sign) => (isAbsolute(sign) ? existsSync(sign) : locate(sign)));

/** Systems derived from Debian have `apt-get` too, but not all of these packages. */
const isDebian = (): boolean =>
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

function installPackages(missing: string[]): void {
  const [program = "", ...prefix] = [
    ...(process.getuid?.() === 0 ? [] : ["sudo"]),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
  ];
  run(program, [...prefix, "apt-get", "update", "-qq"]);
  run(program, [...prefix, "apt-get", "install", "-y", "-qq", ...missing]);
}

/** Puts Firefox's driver on PATH. Debian has no package of it. */
export function useGeckodriver(): void {
  if (locate("geckodriver")) return;
  const prefix = join(CACHE, "geckodriver");
  if (!existsSync(join(prefix, "bin/geckodriver"))) {
    if (locate("micromamba"))
      run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "geckodriver"]);
    else run("cargo", ["install", "--locked", "--root", prefix, "geckodriver"]);
  }
  putFirstOnPath(join(prefix, "bin"));
}

/** Gives a recent Hugo, whose templates differ from those of Debian's, where micromamba can install one. */
export function recentHugo(): string | undefined {
  const prefix = join(CACHE, "hugo");
  const hugo = join(prefix, "bin/hugo");
  if (!existsSync(hugo) && locate("micromamba"))
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "hugo"]);
  return existsSync(hugo) ? hugo : undefined;
}

/** `npm test` needs these packages. Only Debian is sure to have the headless shell. */
export const featureTools = (): string[] => ["chromium", ...(isDebian() ? ["chromium-headless-shell"] : [])];

/** Installs what is missing of these packages. Other systems than Debian are only told what they lack. */
export function installTestTools(names: string[] = Object.keys(PACKAGES)): void {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length && isDebian()) installPackages(missing);
  else if (missing.length) console.warn(`Install these with your package manager: ${missing.join(", ")}`);
  if (names.includes("firefox-esr") && isInstalled("firefox-esr")) useGeckodriver();
  // The tests that need Hugo need the generators from npm too.
  if (names.includes("hugo")) installGenerators();
}
