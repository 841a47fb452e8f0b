// What the npm package has beside the site: its command, and its modules for site generators.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import { runNode, TSC } from "../shell.ts";
import { bundle, bundledPackages } from "./bundle.ts";

const MODULES = ["figure", "markdown-it", "remark", "vitepress", "astro", "eleventy"];
/** The command's dependencies are inside it, and some of them are CommonJS. */
const COMMAND_HEAD =
  '#!/usr/bin/env node\nimport { createRequire as requireFrom } from "node:module";const require = requireFrom(import.meta.url);';

/** The command draws pixels with these files of other packages, so that installing it fetches nothing more. */
function copyRasteriser(): void {
  copyFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm", "lib/resvg.wasm");
  copyFileSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf", "lib/DejaVuSans-Bold.ttf");
  bundledPackages.add("node_modules/dejavu-fonts-ttf");
}

/** Declarations of these files alone. `npm test` checks the types. */
export function writeTypes(folder: string, ...sources: string[]): void {
  const options = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--noResolve"];
  runNode(TSC, ...options, "--outDir", folder, ...sources);
}

/** Hexo loads its plugins with `require`, which is to give the module's default export itself. */
async function writeCommonJs(name: string, options: BuildOptions): Promise<void> {
  const { js } = await bundle(`scripts/package/${name}.ts`, {
    ...options,
    format: "cjs",
    define: { ...options.define, "import.meta.url": "moduleUrl" },
    banner: { js: '"use strict";const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    footer: { js: "module.exports = module.exports.default;" },
  });
  writeFileSync(`lib/${name}.cjs`, js);
  const types = readFileSync(`lib/${name}.d.ts`, "utf8");
  writeFileSync(`lib/${name}.d.cts`, types.replace(/export default (function (\w+).*)/, "declare $1\nexport = $2;"));
  rmSync(`lib/${name}.d.ts`);
}

export async function buildPackage(define: Record<string, string>): Promise<void> {
  const options: BuildOptions = { platform: "node", format: "esm", target: "node20", define };
  const command = await bundle("scripts/package/command/main.ts", { ...options, banner: { js: COMMAND_HEAD } });
  for (const folder of ["bin", "lib"]) mkdirSync(folder, { recursive: true });
  writeFileSync("bin/pocket-arcade.js", command.js, { mode: 0o755 });
  copyRasteriser();
  for (const name of MODULES) writeFileSync(`lib/${name}.js`, (await bundle(`scripts/package/${name}.ts`, options)).js);
  writeTypes("lib", ...[...MODULES, "hexo", "options"].map((name) => `scripts/package/${name}.ts`));
  await writeCommonJs("hexo", options);
}
