// The npm package, installed from its tarball in a folder outside the checkout.

import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeTarball } from "../../../scripts/build/tarball.ts";
import { test as base } from "./browser.mjs";

async function tarball({}, use) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  const file = join(folder, "pocket-arcade.tgz");
  writeTarball(file);
  await use(file);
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
