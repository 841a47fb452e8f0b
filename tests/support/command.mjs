// The npm package's command, as the last build left it, run in a test's own folder.

import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "@playwright/test";

export const COMMAND = resolve("bin/pocket-arcade.js");

export const pathOf = (name = "") => test.info().outputPath(name);

export function writeFiles(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content);
  }
}

/** `said` is all that it printed, and `bytes` its standard output. */
export function runCommand(args, { input, env } = {}) {
  return new Promise((done) => {
    const options = { cwd: pathOf(), encoding: "buffer", env: { ...process.env, ...env } };
    const child = execFile(process.execPath, [COMMAND, ...args], options, (error, bytes, errors) =>
      done({ status: error ? error.code : 0, bytes, errors: `${errors}`, said: `${bytes}${errors}` }),
    );
    child.stdin.end(input);
  });
}
