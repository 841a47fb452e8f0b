// An author's project, in which a site generator's commands run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { test } from "@playwright/test";
import { GENERATORS, hasGenerators } from "../../../scripts/site-generators.ts";

const MODULES = join(GENERATORS, "node_modules");
/** Astro would otherwise report to its makers, and ask them for updates. */
const OFFLINE = { ASTRO_TELEMETRY_DISABLED: "1", ASTRO_DISABLE_UPDATE_CHECK: "true" };

export function writeAll(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Project {
  /** The folder lies within that of the installed package. It skips the test if the generators are not installed. */
  constructor(folder, files) {
    test.skip(!hasGenerators(), "It needs the site generators that `npm run test:release` installs.");
    this.folder = folder;
    this.write(files);
    // Each package has a link of its own, since generators keep their caches in `node_modules`.
    mkdirSync(this.path("node_modules"));
    for (const name of readdirSync(MODULES).filter((entry) => !entry.startsWith("."))) {
      symlinkSync(join(MODULES, name), this.path("node_modules", name));
    }
  }

  path(...names) {
    return join(this.folder, ...names);
  }

  read(...names) {
    return readFileSync(this.path(...names), "utf8");
  }

  write(files) {
    writeAll(this.folder, files);
  }

  /** Starts a command, and gives its process, what it has printed so far, and a promise of its status. */
  start(command, ...more) {
    const [program, ...args] = [...command.split(" "), ...more];
    const options = { cwd: this.folder, env: { ...process.env, ...OFFLINE } };
    const child = spawn(program === "node" ? process.execPath : join(MODULES, ".bin", program), args, options);
    let printed = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (printed += text));
    const ended = once(child, "close").then(([status]) => status);
    return { child, output: () => stripVTControlCharacters(printed), ended };
  }

  async succeed(...command) {
    const { ended, output } = this.start(...command);
    assert.equal(await ended, 0, output());
    return output();
  }

  async fail(command) {
    const { ended, output } = this.start(command);
    assert.notEqual(await ended, 0, output());
    return output();
  }
}
