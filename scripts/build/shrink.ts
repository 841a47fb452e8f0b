// A program that shrinks a wasm with Binaryen: `shrink.ts INPUT OUTPUT`. Several run at once, since each is slow.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { orderByLikeness } from "./function-order.ts";
import { functionBodies, withNames } from "./wasm-format.ts";

const [input = "", output = ""] = process.argv.slice(2);

/** The exports that `web/host` and `web/figure` call. miniquad's others are for its own handling of input. */
const CALLED = /^(memory|main|frame|resize|allocate_vec_u8|arcade_\w+|inbox|ask|(figure|explorable|picture)_\w+)$/;

function read(bytes: Buffer): binaryen.Module {
  const module = binaryen.readBinary(bytes);
  const { MutableGlobals, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  module.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  return module;
}

/** Binaryen orders functions by name, so each is named after its place. The names themselves are not written. */
function reordered(bytes: Buffer<ArrayBuffer>): Uint8Array {
  const names: string[] = [];
  for (const [place, index] of orderByLikeness(functionBodies(bytes)).entries()) names[index] = `f${1e6 + place}`;
  const module = read(withNames(bytes, names));
  module.runPasses(["reorder-functions-by-name"]);
  return module.emitBinary();
}

const wasm = readFileSync(input);
const module = read(wasm);
for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
  if (!CALLED.test(name)) module.removeExport(name);
}
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
// The lowest addresses are the far end of the stack.
binaryen.setLowMemoryUnused(true);
// These make the wasm shorter, but less repetitive, and so larger after gzip.
for (const pass of ["inlining-optimizing", "memory-packing"]) binaryen.addPassToSkip(pass);
module.optimize();
// Related functions start as neighbours, which settles the ties of the final order well.
module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
// Renamed once it is whole, so that an interrupted build leaves nothing that passes for a result.
writeFileSync(`${output}.part`, reordered(Buffer.from(module.emitBinary())));
renameSync(`${output}.part`, output);
