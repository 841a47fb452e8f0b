// The scripts and configurations on systems other than the one that runs these tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { bootStrings, languages } from "../../scripts/build/content.ts";
import { run } from "../../scripts/shell.ts";
import { RUST_VERSION } from "../../scripts/toolchain.ts";

test("files that macOS leaves in the assets' folders are ignored", () => {
  const [home, folder] = [process.cwd(), test.info().outputPath()];
  const expected = [languages(), bootStrings(["blocks"])];
  cpSync("assets", join(folder, "assets"), { recursive: true });
  for (const file of ["lang/.DS_Store", "lang/._en.json", "blocks/lang/.DS_Store"]) {
    writeFileSync(join(folder, "assets", file), Buffer.from([0, 0, 0, 1, 0xff]));
  }
  process.chdir(folder);
  try {
    assert.deepEqual([languages(), bootStrings(["blocks"])], expected);
  } finally {
    process.chdir(home);
  }
});

test("nothing starts npm or npx without a shell, which fails on Windows", () => {
  const files = ["scripts", "bench", "tests"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const sources = files.filter((file) => /\.(ts|m?js)$/.test(file));
  assert.ok(sources.length > 20);
  assert.deepEqual(
    sources.filter((file) => /\(\s*"np[mx]",/.test(readFileSync(file, "utf8"))),
    [],
  );
});

test("where a browser is missing, the tests that need it are skipped and the others run", () => {
  const files = ["browser/golden", "browser/engines", "web/fences"];
  const options = ["--project=release", "--reporter=json", "--workers=1", `--output=${test.info().outputPath()}`];
  const command = ["node_modules/@playwright/test/cli.js", "test", ...files, ...options];
  const { suites } = JSON.parse(execFileSync(process.execPath, command, { env: { PATH: "" } }));
  const outcomes = suites.map(
    ({ file, specs }) => `${file} ${[...new Set(specs.map(({ tests }) => tests[0].status))]}`,
  );
  assert.deepEqual(outcomes, [
    "browser/engines.test.mjs skipped",
    "browser/golden.test.mjs skipped",
    "web/fences.test.mjs expected",
  ]);
});

test("a program that hangs is ended at its timeout", () => {
  const hang = () => run(process.execPath, ["--eval", "setTimeout(() => {}, 60_000)"], { timeout: 200 });
  assert.throws(hang, /ETIMEDOUT/);
});

test("the workflows build with the Rust that the scripts install", () => {
  for (const name of ["pages", "release"]) {
    const workflow = readFileSync(`.github/workflows/${name}.yml`, "utf8");
    assert.equal(workflow.match(/RUSTUP_TOOLCHAIN: (.*)/)?.[1], RUST_VERSION, name);
  }
});

test("the shipped mosquitto leaves MQTT's own port to a broker that the system already runs", () => {
  const ports = [...readFileSync("deploy/mosquitto.conf", "utf8").matchAll(/^listener (\d+)/gm)].map(
    ([, port]) => port,
  );
  assert.ok(ports.length && !ports.includes("1883"));
});
