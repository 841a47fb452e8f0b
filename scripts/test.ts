// `npm test`: lint, type check, Rust tests, size limits, and the tests in JavaScript, most of which drive a browser.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildSite } from "./build/site.ts";
import { isOverLimit } from "./build/sizes.ts";
import { main, run, runNode, TSC } from "./shell.ts";
import { installTestTools, missingFor } from "./test-tools.ts";
import { TARGET, useWasmToolchain } from "./toolchain.ts";

const STRICT = ["--", "-D", "warnings"];
/** Several times what a healthy run takes on two cores, so that only a hang meets them. */
const RUST_TESTS_MS = 25 * 60_000;
const TEST_FILE_MS = 10 * 60_000;

async function step(title: string, task: () => Promise<void> | void): Promise<void> {
  console.log(`\n== ${title}`);
  const start = Date.now();
  await task();
  console.log(`== ${title}: ${Math.round((Date.now() - start) / 1000)} s`);
}

function runJavaScriptTests(): void {
  const names = readdirSync("tests", { encoding: "utf8", recursive: true });
  const files = names.filter((name) => name.endsWith(".test.mjs")).map((name) => join("tests", name));
  const skipped = files.filter((file) => missingFor(file).length);
  const options = ["--test", "--test-concurrency=2", `--test-timeout=${TEST_FILE_MS}`, "--test-reporter=spec"];
  try {
    runNode("--import", "tsx", ...options, ...files.filter((file) => !skipped.includes(file)));
  } finally {
    for (const file of skipped) console.warn(`Skipped ${file}, which needs ${missingFor(file).join(", ")}`);
  }
}

await main(async () => {
  await step("Tools", () => {
    useWasmToolchain();
    installTestTools();
  });
  await step("Lint", () => {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--all-targets", ...STRICT]);
    const programs = ["page", "figure", "worker", "reader"];
    const selection = programs.flatMap((program) => ["--features", program, "--bin", program]);
    run("cargo", ["clippy", "--locked", "--target", TARGET, ...selection, ...STRICT]);
    runNode("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
  });
  await step("Types", () => {
    for (const project of [".", "web/offline"]) runNode(TSC, "--project", project);
  });
  await step("Rust tests", () => run("cargo", ["test", "--locked"], { timeout: RUST_TESTS_MS }));
  await step("Build and size limits", async () => {
    const over = (await buildSite({ isOptimised: true })).filter(isOverLimit);
    if (over.length) throw new Error(over.map(({ title, limit }) => `${title}: over ${limit} kB`).join("\n"));
  });
  await step("JavaScript tests", runJavaScriptTests);
});
