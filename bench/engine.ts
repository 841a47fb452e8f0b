// `npm run bench:engine [GAME…]` times each engine's wasm against its native build, on the same searches.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readProject } from "../scripts/build/cargo.ts";
import { buildEngine } from "../scripts/build/wasm.ts";
import { run } from "../scripts/shell.ts";
import { useWasmToolchain } from "../scripts/toolchain.ts";
import { measureBlocks } from "./engines/blocks.ts";
import { measureGomoku } from "./engines/gomoku.ts";

const MEASURES = new Map([
  ["blocks", measureBlocks],
  ["gomoku", measureGomoku],
]);

const chosen = (process.argv.length > 2 ? process.argv.slice(2) : [...MEASURES.keys()]).map((game) => {
  const measure = MEASURES.get(game);
  if (!measure) throw new Error(`There is no engine of ${game}. Choose from: ${[...MEASURES.keys()].join(", ")}`);
  return { game, measure };
});
useWasmToolchain();
const project = readProject();
run("cargo", ["build", "--locked", "--release", "--bin", "arcade"]);
const arcade = join(project.targetFolder, "release", "arcade");
for (const { game, measure } of chosen) {
  const program = await buildEngine(game, project);
  const { native, wasm, starts, memoryBytes } = measure(new WebAssembly.Module(new Uint8Array(program)), arcade);
  console.log(game);
  console.log(`  native: ${native} nodes a second`);
  console.log(`  wasm: ${wasm} nodes a second, ${Math.round((100 * wasm) / native)} % of native`);
  console.log(`  start-up: ${starts[0]?.toFixed(0)} ms at first, ${Math.min(...starts).toFixed(0)} ms at best`);
  console.log(`  memory: ${(memoryBytes / 1e6).toFixed(1)} MB`);
  console.log(`  size: ${(gzipSync(program, { level: 9 }).length / 1000).toFixed(1)} kB gzip`);
}
