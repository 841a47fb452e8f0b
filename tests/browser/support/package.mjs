// The npm package, installed from its tarball in a folder outside the checkout.

import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./browser.mjs";

async function tarball({}, use) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  // `npm pack` would build again, so it packs a copy that has the built files and no build script.
  const { scripts: _, devDependencies: __, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const copy = join(folder, "copy");
  mkdirSync(copy);
  for (const name of manifest.files) cpSync(name, join(copy, name), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  await use(join(folder, execSync("npm pack --silent ./copy", { cwd: folder, encoding: "utf8" }).trim()));
  rmSync(folder, { recursive: true });
}

async function installed({ tarball }, use) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  execSync(`npm install --offline --silent "${tarball}"`, { cwd: folder });

  const command = join(folder, "node_modules/.bin/pocket-arcade");
  const pocketArcade = (...args) => spawnSync(command, args, { cwd: folder, encoding: "utf8" });
  await use({ folder, command, pocketArcade });
  rmSync(folder, { recursive: true });
}

export const test = base.extend({ tarball: [tarball, { scope: "worker" }], installed });
