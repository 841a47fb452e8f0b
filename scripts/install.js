// Installs the npm packages if they are missing or out of date. Plain JavaScript, since it runs before any is there.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // Without scripts, or `prepare` would build the site once more than asked.
  execSync("npm ci --ignore-scripts --include=dev", { stdio: "inherit" });
}
