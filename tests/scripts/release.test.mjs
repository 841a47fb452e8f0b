// The release workflow's own steps, in a copy of the checkout, with a stand-in for GitHub's `gh`.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { test } from "@playwright/test";
import { pathOf, writeFiles } from "../support/command.mjs";

const { version, files } = JSON.parse(readFileSync("package.json", "utf8"));
const STEPS = [...readFileSync(".github/workflows/release.yml", "utf8").matchAll(/run: (.*release\.ts (\w+).*)/g)];
const ASSETS = ["pocket-arcade.tgz", "pocket-arcade-site.zip", "pocket-arcade-wordpress.zip"];

test.skip(process.platform === "win32", "The workflow's steps are for a POSIX shell.");

test.beforeEach(() => {
  writeFiles({ "tools/gh": `#!/bin/sh\nprintf '%s\\0' "$@" > "${pathOf("asked")}"\n`, "checkout/.keep": "" });
  chmodSync(pathOf("tools/gh"), 0o755);
  const isShared = (name) => !/^(\.|release$|test-results$|package\.json$|Cargo\.toml$)/.test(name);
  for (const name of readdirSync(".").filter(isShared)) {
    // What is packed has to be real files.
    if (files.includes(name) || /^(README|LICENSE)/.test(name))
      cpSync(name, pathOf(`checkout/${name}`), { recursive: true });
    else symlinkSync(resolve(name), pathOf(`checkout/${name}`));
  }
  for (const name of ["package.json", "Cargo.toml"]) cpSync(name, pathOf(`checkout/${name}`));
});

function step(name, tag = `v${version}`) {
  const [, line] = STEPS.find(([, , found]) => found === name);
  const env = { ...process.env, GITHUB_REF_NAME: tag, PATH: pathOf("tools") + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync("sh", ["-c", line], { cwd: pathOf("checkout"), env, encoding: "utf8" });
  return `${status} ${stderr}`.trim();
}

const askedOfGh = () => readFileSync(pathOf("asked"), "utf8").split("\0");

test("a tag that is not the version, or a release that lacks a file, never reaches GitHub", () => {
  assert.equal(step("check"), "0");
  assert.match(step("publish", "v99.0.0"), /^1 The tag is "v99.0.0", but package.json calls for/);
  assert.match(step("publish"), /^1 Pack the release first.*pocket-arcade.tgz/);
  writeFiles({ "checkout/package.json": '{"type": "module", "version": "99.0.0"}' });
  assert.match(step("check", "v99.0.0"), /^1 .*Cargo.toml calls for/);
  assert.ok(!existsSync(pathOf("asked")));
});

test("a trial version is published as a pre-release", () => {
  writeFiles({
    "checkout/package.json": '{"type": "module", "version": "1.0.0-rc.1"}',
    "checkout/Cargo.toml": 'version = "1.0.0-rc.1"',
    ...Object.fromEntries(ASSETS.map((name) => [`checkout/release/${name}`, ""])),
  });
  assert.equal(step("publish", "v1.0.0-rc.1"), "0");
  assert.ok(askedOfGh().includes("--prerelease"));
});

test("the steps publish three files, of which the tarball installs offline and draws with no Rust @release", () => {
  assert.deepEqual(
    STEPS.map(([, , name]) => `${name} ${step(name)}`),
    ["check 0", "pack 0", "publish 0"],
  );
  const paths = ASSETS.map((name) => `release/${name}`);
  assert.deepEqual(askedOfGh().slice(0, 7), ["release", "create", `v${version}`, ...paths, "--verify-tag"]);
  assert.ok(!askedOfGh().includes("--prerelease"));

  writeFiles({ "blog/package.json": "{}" });
  const cwd = pathOf("blog");
  execSync(`npm install --offline --silent ../checkout/${paths[0]}`, { cwd });
  const installed = (name) => pathOf(`blog/node_modules/pocket-arcade/${name}`);
  const manifest = JSON.parse(readFileSync(installed("package.json"), "utf8"));
  assert.deepEqual([manifest.version, manifest.scripts, manifest.dependencies], [version, undefined, undefined]);
  assert.ok(existsSync(installed("LICENSE")));
  const draw = [installed("bin/pocket-arcade.js"), "figure", "h8 i9", "--to", "gif"];
  assert.match(`${execFileSync(process.execPath, draw, { cwd, env: {} })}`, /^GIF89a/);
  execSync("npx --no pocket-arcade figure h8 --width 200 --output one.png", { cwd });
  assert.equal(readFileSync(pathOf("blog/one.png")).readUInt32BE(16), 200);
});
