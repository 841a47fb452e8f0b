// The site generators that the release suite builds blogs with. They are large, so `npm start` does not install them.

import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "./shell.ts";

const PINNED = "tests/browser/generators";
export const GENERATORS = join(CACHE, "generators");

const lockIn = (folder: string): string => readFileSync(join(folder, "package-lock.json"), "utf8");

/** npm writes its own lock file last, so an installation that broke off does not count. */
export const hasGenerators = (): boolean =>
  existsSync(join(GENERATORS, "node_modules/.package-lock.json")) && lockIn(GENERATORS) === lockIn(PINNED);

export function installGenerators(): void {
  if (hasGenerators()) return;
  cpSync(PINNED, GENERATORS, { recursive: true });
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: GENERATORS, stdio: "inherit" });
}
