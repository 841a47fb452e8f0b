// `npm test` runs lint, the type check, the Rust tests and each feature in Chromium, on a development build.
// `npm run test:release` adds the slow Rust tests, the size limits and the tests tagged @release, on the optimised build.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { readProject } from "./build/cargo.ts";
import { buildSite } from "./build/site.ts";
import { type Download, isOverLimit } from "./build/sizes.ts";
import { main, run, runNode, TSC } from "./shell.ts";
import { featureTools, installTestTools } from "./test-tools.ts";
import { TARGET, useWasmToolchain } from "./toolchain.ts";

const STRICT = ["--", "-D", "warnings"];
/** This is several times what a healthy run takes on two cores, so that only a hang meets it. */
const RUST_TESTS_MS = 25 * 60_000;

async function step<Result>(title: string, task: () => Result): Promise<Awaited<Result>> {
  console.log(`\n== ${title}`);
  const start = Date.now();
  const result = await task();
  console.log(`== ${title}: ${Math.round((Date.now() - start) / 1000)} s`);
  return result;
}

function lint(): void {
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...STRICT]);
  const programs = ["page", "figure", "explorable", "worker", "reader"];
  const selection = programs.flatMap((program) => ["--features", program, "--bin", program]);
  run("cargo", [
    "clippy",
    "--locked",
    "--package",
    "pocket-arcade",
    "--target",
    TARGET,
    "--features=pictures",
    ...selection,
    ...STRICT,
  ]);
  runNode("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
}

function checkTypes(): void {
  for (const project of [".", "web/offline"]) runNode(TSC, "--project", project);
}

function testRust(...options: string[]): void {
  run("cargo", ["test", "--locked", "--workspace", ...options], { timeout: RUST_TESTS_MS });
}

function checkSizes(downloads: Download[]): void {
  const over = downloads.filter(isOverLimit);
  const lines = over.map(({ title, kilobytes, limit }) => `${title}: ${kilobytes.toFixed(1)} kB, over ${limit}`);
  if (over.length) throw new Error(lines.join("\n"));
}

function testJavaScript(project: "features" | "release"): void {
  // `cargo test` has built the command line and the examples, which some of these tests run.
  process.env.ARCADE_TEST_PROGRAMS = join(readProject().targetFolder, "debug");
  runNode("node_modules/@playwright/test/cli.js", "test", "--forbid-only", "--project", project);
}

await main(async () => {
  const { release } = parseArgs({ options: { release: { type: "boolean" } } }).values;
  await step("Tools", () => {
    useWasmToolchain();
    installTestTools(release ? undefined : featureTools());
  });
  await step("Lint", lint);
  await step("Types", checkTypes);
  // The tests of public data are ignored where there is none.
  const withPublicData = process.env.ARCADE_TEST_DATA ? ["--", "--include-ignored", "--skip", "release_"] : [];
  await step("Rust tests", () => testRust(...withPublicData));
  if (release) await step("Slow Rust tests", () => testRust("--", "--ignored", "release_"));
  const downloads = await step("Build", () => buildSite({ isOptimised: Boolean(release) }));
  await step("JavaScript tests", () => testJavaScript(release ? "release" : "features"));
  if (release) await step("Size limits", () => checkSizes(downloads));
});
